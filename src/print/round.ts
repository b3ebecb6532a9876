/** To a hundredth of a point: finer than any printer, and the same in every JavaScript engine. */
export function round(length: number): number {
  return Math.round(length * 100) / 100;
}
