export type Colour = `#${string}`;

/** Ink on white paper, with one accent dark enough to survive a mono printer. */
export const INK: Colour = "#1d1a17";
export const ACCENT: Colour = "#7a1f1a";
/** The lightest colour for text. */
export const GREY: Colour = "#5c5650";
export const HAIRLINE: Colour = "#9a938a";
export const SHADE: Colour = "#dedad3";
export const TINT: Colour = "#f3f0ea";
export const WHITE: Colour = "#ffffff";
