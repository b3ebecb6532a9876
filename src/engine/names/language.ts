import STYLES from "../../../content/names/styles.json" with { type: "json" };
import { at } from "../at.ts";
import { type Dice, shuffle } from "../chance/dice.ts";
import { range } from "../lists.ts";

/** The sounds of one invented tongue, commonest first. An empty opening starts a word with its vowel. */
export interface Language {
  /** The style that it grew from. */
  readonly name: string;
  readonly openings: readonly string[];
  readonly vowels: readonly string[];
  readonly middles: readonly string[];
  readonly placeEndings: readonly string[];
  readonly personEndings: readonly string[];
  readonly peopleEndings: readonly string[];
}

/** A language keeps only some of its style's sounds, which is what makes its names sound related. */
function dialectOf(dice: Dice, style: Language): Language {
  const some = (sounds: readonly string[], count: number): string[] => shuffle(dice, sounds).slice(0, count);
  return {
    name: style.name,
    openings: some(style.openings, 11),
    vowels: style.vowels,
    middles: some(style.middles, 11),
    placeEndings: some(style.placeEndings, 7),
    personEndings: some(style.personEndings, 6),
    peopleEndings: some(style.peopleEndings, 2),
  };
}

/** No style is used twice until all have been used. Asking for more languages leaves the first ones as they were. */
export function inventLanguages(dice: Dice, count: number): Language[] {
  const styles = shuffle<Language>(dice, STYLES);
  return range(count).map((index) => dialectOf(dice, at(styles, index % styles.length)));
}
