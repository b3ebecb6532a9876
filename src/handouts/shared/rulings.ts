import type { Mark, Ruling } from "../kit.ts";

const MARKS: readonly Mark[] = ["source", "ruling", "house"];

/** Checks the marks in a list of rulings from `content/rulings`, which JSON can only give as strings. */
export function rulingsFrom(entries: readonly (Omit<Ruling, "mark"> & { readonly mark: string })[]): Ruling[] {
  return entries.map((entry) => {
    const mark = MARKS.find((each) => each === entry.mark);
    if (!mark) throw new RangeError(`Ruling ${entry.id} has the unknown mark ${entry.mark}`);
    return { ...entry, mark };
  });
}
