import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { planChanges, type Staged, type Zone } from "./changes.ts";
import { type Output, outputOf, SEALED } from "./layout.ts";
import { hashOf, staysInside } from "./manifest.ts";
import { swapIn } from "./swap.ts";
import { claimWorkFolder } from "./work-folder.ts";

/** What a build answers for. It prunes nothing else. */
export interface Scope {
  readonly slugs: readonly string[];
  readonly outputs: readonly Output[];
  /** Without it, everything that earlier builds put in `sealed/` goes. */
  readonly withSealed: boolean;
}

/** Stages a file, by its path from the root of the output with forward slashes. */
export type Write = (path: string, content: string | Uint8Array) => void;

/**
 * Lets `make` write a build's files, which reach the output folder together once it has finished, or not at all.
 * `kept` lists the stale files that stay because someone had changed them.
 */
export async function fillFolder<Made>(
  out: string,
  { slugs, outputs, withSealed }: Scope,
  make: (write: Write) => Promise<Made>,
  onWait: () => void,
): Promise<{ readonly made: Made; readonly kept: readonly string[] }> {
  const isBuilt = (path: string): boolean => outputs.includes(outputOf(path));
  const zone = (folder: string, covers: Zone["covers"]): Zone & { files: Map<string, Staged> } => ({
    folder,
    covers,
    files: new Map(),
  });
  // Inner folders come first, so that a file belongs to the first zone that holds it.
  const zones = [
    ...slugs.flatMap((slug) => [zone(`${slug}/${SEALED}`, withSealed ? isBuilt : () => true), zone(slug, isBuilt)]),
    ...(outputs.includes("site") ? [zone("", () => true)] : []),
  ];

  const work = await claimWorkFolder(out, onWait);
  let count = 0;
  const stage = (content: string | Uint8Array): Staged => {
    const name = `${count++}.new`;
    writeFileSync(join(work.path, name), content);
    return { name, hash: hashOf(content) };
  };

  try {
    const made = await make((path, content) => {
      const home = zones.find(({ folder }) => folder === "" || path.startsWith(`${folder}/`));
      if (!home || !staysInside(path)) throw new Error(`${path} is outside what is being built`);
      const inner = home.folder === "" ? path : path.slice(home.folder.length + 1);
      if (home.files.has(inner)) throw new Error(`${path} was made twice`);
      home.files.set(inner, stage(content));
    });
    // A Ctrl-C during the last stretch of work is heard here, before anything is replaced.
    await nextTurn();
    await nextTurn();
    const { changes, kept } = planChanges(out, zones, stage);
    swapIn(out, work.path, changes);
    return { made, kept };
  } finally {
    work.release();
  }
}
