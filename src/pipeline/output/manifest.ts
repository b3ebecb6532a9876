import { createHash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { ABSENT, unless } from "../system-error.ts";

/**
 * Lists the files that builds have written in a folder, with their hashes, to tell them from the user's.
 * The root, each campaign and each `sealed/` has its own, so nothing about the secrets is written outside `sealed/`.
 */
export const MANIFEST = ".campaign-press.json";

/** Hashes by path, with forward slashes. */
export type Manifest = Map<string, string>;

const STORED = z.object({ files: z.record(z.string(), z.string()) });

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}

/** Undefined if nothing is there. A folder or a link has a hash that matches no file's. */
export function hashOnDisk(file: string): string | undefined {
  const found = unless(ABSENT, () => lstatSync(file));
  if (!found) return undefined;
  return found.isFile() ? hashOf(readFileSync(file)) : "not a file";
}

export function staysInside(path: string): boolean {
  return path.split(/[\\/]/).every((part) => part !== "" && part !== "." && part !== "..");
}

/** A damaged file claims nothing, which errs on the side of keeping things. */
export function readStored<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  const text = unless([...ABSENT, "EISDIR", "EACCES"], () => readFileSync(file, "utf8"));
  try {
    return schema.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

export function readManifest(folder: string): Manifest {
  const files = readStored(join(folder, MANIFEST), STORED)?.files ?? {};
  return new Map(Object.entries(files).filter(([path]) => staysInside(path)));
}

export function manifestText(manifest: Manifest): string {
  const files = Object.fromEntries([...manifest].sort(([a], [b]) => (a < b ? -1 : 1)));
  const about = "The files that Campaign Press wrote here. It replaces or removes no others.";
  return `${JSON.stringify({ about, files }, null, 2)}\n`;
}
