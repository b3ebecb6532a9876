import { setFlagsFromString } from "node:v8";

/** Call it once Node's own modules have loaded: after any change of flags, they are compiled afresh. */
export function tuneForBuilding(): void {
  // With memory to spare, V8 lets its heap reach four times what is in use before it collects. This sets no limit.
  setFlagsFromString("--heap-growing-percent=50");
  // Node 20 has only a slow optimiser, and by default spends longer in it than a build's one-off code can repay.
  if (process.versions.node.startsWith("20.")) {
    setFlagsFromString("--interrupt-budget=400000");
    setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  }
}
