import { GENERATOR } from "../campaign/settings.ts";
import type { Kind } from "./kind.ts";

const COMMENT_WIDTH = 88;

function asComment(sentence: string): string {
  const lines = sentence.match(new RegExp(`\\S.{0,${COMMENT_WIDTH}}(?=\\s|$)`, "g")) ?? [];
  return lines.map((line) => `# ${line}`).join("\n");
}

/** A commented campaign file to start from. `schema` is where an editor can find the JSON Schema. */
export function starterFile(kind: Kind, seed: string, schema: string): string {
  return `# yaml-language-server: $schema=${schema}

${asComment(`${kind.label}. ${kind.blurb}`)}
# Whatever you leave out is rolled. To use a setting that starts with #, take the # away.

kind: ${kind.name}
generator: ${GENERATOR}              # keep this, and later versions will make the same campaign
seed: ${seed}  # any text: change it for a different campaign
# title: My Campaign
# secretSeed: only-mine   # re-rolls the secrets and nothing else; keep it to yourself

paper: a4                 # a4 or letter
cardLayout: fold          # fold, or duplex if your printer does both sides
# url: https://example.org/campaigns/   # where you will publish the site

${kind.starter.trim()}
`;
}
