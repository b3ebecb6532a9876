import { spawnSync } from "node:child_process";

/** Runs a program to its end, and stops this script if it fails. */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { stdio: "inherit", encoding: "utf8", ...options });
  if (result.error) throw result.error;
  if (result.status !== 0) process.exit(result.status ?? 1);
  return result.stdout;
}

/** On Windows `npm` is a batch file, so the script that npm says it is running is used when there is one. */
export function npm(args, options = {}) {
  const script = process.env.npm_execpath;
  if (script?.endsWith("npm-cli.js")) return run(process.execPath, [script, ...args], options);
  return run("npm", args, { shell: process.platform === "win32", ...options });
}
