// Windows refuses these as file names, and `index` is a folder's own page.
const RESERVED = /^(index|con|prn|aux|nul|com\d|lpt\d)$/;

/** A distinct, safe file name for each name, in order. A name with no Latin letters gets `thing-3` or the like. */
export function slugsOf(names: readonly string[], thing: string): string[] {
  const taken = new Set<string>();
  return names.map((name, index) => {
    const words =
      name
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? [];
    const stem = words.join("-").slice(0, 40).replace(/-$/, "");
    const wanted = stem === "" || RESERVED.test(stem) ? `${thing}-${index + 1}` : stem;
    let slug = wanted;
    for (let copy = 2; taken.has(slug); copy++) slug = `${wanted}-${copy}`;
    taken.add(slug);
    return slug;
  });
}
