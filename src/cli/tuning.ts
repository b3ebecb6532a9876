import { setFlagsFromString } from "node:v8";

// Call these once Node's own modules have loaded: after any change of flags, they are compiled afresh.

/** Node 20 has only a slow optimiser, which by default takes longer than our code can repay. */
const HAS_SLOW_OPTIMISER = process.versions.node.startsWith("20.");

export function limitInlining(): void {
  if (HAS_SLOW_OPTIMISER) setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
}

export function tuneForBuilding(): void {
  limitInlining();
  // Most of a build's code runs only briefly, so it must prove itself for longer before it is optimised.
  if (HAS_SLOW_OPTIMISER) setFlagsFromString("--interrupt-budget=400000");
  // With memory to spare, V8 lets its heap reach four times what is in use before it collects. This sets no limit.
  setFlagsFromString("--heap-growing-percent=50");
}
