// Writes lib/types: the library's entry and only what its public types reach, a file at a time.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { ROOT } from "./root.mjs";

const SOURCE = join(ROOT, "src");
const TYPES = join(ROOT, "lib", "types");

rmSync(TYPES, { recursive: true, force: true });
const files = new Set([join(SOURCE, "index.ts")]);
for (const fileName of files) {
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(fileName, "utf8"), { fileName });
  const [fault] = diagnostics;
  if (fault) throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(fault.messageText, "\n")}`);
  for (const { fileName: imported } of ts.preProcessFile(outputText).importedFiles) {
    if (imported.startsWith(".")) files.add(resolve(dirname(fileName), imported));
  }
  const target = join(TYPES, relative(SOURCE, fileName).replace(/\.ts$/, ".d.ts"));
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, outputText.replaceAll('.ts"', '.js"'));
}
