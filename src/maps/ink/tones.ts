import type { Colour } from "../../print/palette.ts";

/** Washes for maps. All are pale enough to write over, and distinct on a mono printer. */
export const WATER: Colour = "#e7ecec";
export const RIPPLE: Colour = "#7d898c";
export const RIVER: Colour = "#2c3b42";
export const SHADOW: Colour = "#c9c3b9";
export const FOLIAGE: Colour = "#565c50";
