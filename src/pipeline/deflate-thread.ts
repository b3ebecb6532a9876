import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { type Deflate, deflate } from "../print/pdf/deflate.ts";
import { PACKAGE_ROOT } from "./package-root.ts";

export interface DeflateThread {
  readonly deflate: Deflate;
  stop(): Promise<unknown>;
}

/** Compressing pages is a seventh of a build, and can go on beside the typesetting. Answers come in order. */
export function startDeflateThread(): DeflateThread {
  const worker = new Worker(join(PACKAGE_ROOT, "lib", "deflate-worker.js"), { execArgv: [] });
  const waiting: { readonly bytes: Uint8Array; resolve(deflated: Uint8Array): void }[] = [];
  let hasFailed = false;
  worker.on("message", (deflated: Uint8Array) => waiting.shift()?.resolve(deflated));
  // Without the thread a build is slower, and no different.
  worker.on("error", () => {
    hasFailed = true;
    for (const { bytes, resolve } of waiting.splice(0)) resolve(deflate(bytes));
  });
  return {
    deflate(bytes: Uint8Array): Uint8Array | Promise<Uint8Array> {
      if (hasFailed) return deflate(bytes);
      worker.postMessage(bytes);
      return new Promise((resolve) => waiting.push({ bytes, resolve }));
    },
    stop: () => worker.terminate(),
  };
}
