#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { FRUGAL_HEAP } from "../pipeline/frugal-heap.ts";
import { codeOf } from "../pipeline/system-error.ts";
import { FAILED, reportFailure } from "./failure.ts";
import { createProgram } from "./program.ts";
import { clearProgress } from "./terminal.ts";

setFlagsFromString(FRUGAL_HEAP);

// Leaving by `exit` lets a build clear away its staged files.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.once(signal, () => {
    clearProgress();
    console.error("Stopped.");
    process.exit(FAILED);
  });
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") process.exitCode = FAILED;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
