/** To a hundredth of a point: finer than any printer, and the same in every JavaScript engine. */
export function round(length: number): number {
  return Math.round(length * 100) / 100;
}

const DECIMALS = Array.from({ length: 100 }, (_, hundredths) => `${hundredths / 100}`.slice(1));

/** `round` as text. A map has a hundred thousand numbers, and whole ones are several times quicker to write. */
export function rounded(length: number): string {
  const hundredths = Math.round(length * 100);
  if (!(Math.abs(hundredths) < 1e9)) return `${hundredths / 100}`;
  const size = Math.abs(hundredths) | 0;
  return `${hundredths < 0 ? "-" : ""}${(size / 100) | 0}${DECIMALS[size % 100]}`;
}
