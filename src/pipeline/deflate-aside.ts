import { Worker } from "node:worker_threads";
import { builtFile } from "./package-root.ts";

interface Waiting {
  resolve(bytes: Uint8Array): void;
  reject(error: unknown): void;
}

/** Answers come in the order of the requests. */
const waiting: Waiting[] = [];
let worker: Worker | undefined;

function startWorker(): Worker {
  const started = new Worker(builtFile("deflate-worker.cjs"), { execArgv: [] });
  started.on("message", (bytes: Uint8Array) => {
    waiting.shift()?.resolve(bytes);
    // An idle worker must not keep the program running.
    if (waiting.length === 0) started.unref();
  });
  started.on("error", (error) => {
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(error);
  });
  started.unref();
  return started;
}

/** A thread takes a while to start, so call this well before the first page is ready. */
export function prepareToDeflate(): void {
  worker ??= startWorker();
}

/** Compresses a page on another thread, while this one goes on to the next. */
export function deflateAside(bytes: Uint8Array): Promise<Uint8Array> {
  worker ??= startWorker();
  worker.ref();
  // Copied, not transferred: detaching a buffer makes V8 throw away all the code that it has optimised for arrays.
  worker.postMessage(bytes.slice());
  const deflated = new Promise<Uint8Array>((resolve, reject) => waiting.push({ resolve, reject }));
  // A failure is reported when the page is bound, not as an unhandled rejection before then.
  deflated.catch(() => {});
  return deflated;
}
