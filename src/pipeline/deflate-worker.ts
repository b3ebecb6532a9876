import { parentPort } from "node:worker_threads";
import { deflate } from "../print/pdf/deflate.ts";

parentPort?.on("message", (bytes: Uint8Array) => parentPort?.postMessage(deflate(bytes)));
