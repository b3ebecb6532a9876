import { type Measure, SMALLEST_TYPE } from "../drawing.ts";
import type { Orientation } from "../paper.ts";

/** How closely type is set. Layout starts loose, and tightens to save a page or to fit a card. */
export interface Density {
  readonly body: number;
  readonly leading: number;
  /** The space between blocks. */
  readonly gap: number;
  /** Applied to every size, down to the smallest type. */
  readonly scale: number;
}

export const LOOSEST: Density = { body: 10.5, leading: 1.27, gap: 7, scale: 1 };

export const PAGE_DENSITIES: readonly Density[] = [
  LOOSEST,
  { body: 10, leading: 1.24, gap: 6, scale: 1 },
  { body: 9.5, leading: 1.2, gap: 5, scale: 1 },
  { body: 9, leading: 1.16, gap: 4, scale: 1 },
];

export const CARD_DENSITIES: readonly Density[] = [
  ...PAGE_DENSITIES.slice(1),
  ...[0.94, 0.88, 0.82, 0.76, 0.6].map((scale) => ({ body: 9, leading: 1.12, gap: 3.5 * scale, scale })),
];

/** What every block needs to know to lay itself out. */
export interface Setting extends Density {
  readonly measure: Measure;
  readonly width: number;
  /** The height of an empty page's frame. */
  readonly pageHeight: number;
  readonly orientation: Orientation;
}

export function typeSize(setting: Setting, size: number): number {
  return Math.max(SMALLEST_TYPE, Math.round(size * setting.scale * 10) / 10);
}
