import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The built command. `npm test` brings it up to date first. */
export const CLI = fileURLToPath(new URL("../../lib/cli.js", import.meta.url));

export interface Outcome {
  /** The exit status, or the signal that killed it. */
  status: number | string;
  stdout: string;
  stderr: string;
}

export function node(cwd: string, args: string[], env: Record<string, string> = {}): Promise<Outcome> {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      args,
      { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 26 },
      (error, stdout, stderr) => resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

export function press(cwd: string, ...args: string[]): Promise<Outcome> {
  return node(cwd, [CLI, ...args]);
}
