import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

function bytecodeFile(lib: string): string {
  return join(lib, "bytecode", `${process.platform}-${process.arch}-${process.versions.v8}`);
}

/** The bundled command. It starts sooner if this very version of Node has compiled it, and runs the same if not. */
export function commandScript(lib: string): Script {
  const [filename, bytecode] = [join(lib, "command.js"), bytecodeFile(lib)];
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  return new Script(readFileSync(filename, "utf8"), { filename, cachedData });
}

export function compileCommand(lib: string): void {
  // V8 would leave each function until it is first called.
  setFlagsFromString("--no-lazy");
  const script = commandScript(lib);
  setFlagsFromString("--lazy");
  mkdirSync(dirname(bytecodeFile(lib)), { recursive: true });
  writeFileSync(bytecodeFile(lib), script.createCachedData());
}
