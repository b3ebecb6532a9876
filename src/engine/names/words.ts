import UNWANTED from "../../../content/names/unwanted.json" with { type: "json" };
import { at } from "../at.ts";
import type { Dice } from "../chance/dice.ts";
import { capitalised } from "../wording.ts";
import type { Language } from "./language.ts";

/** A people's name is a plural: "the Velates". */
export type NameSort = "place" | "person" | "people";

const ENDINGS = { place: "placeEndings", person: "personEndings", people: "peopleEndings" } as const;
const SHORTEST = 4;
const LONGEST = 9;
const STARTS_WITH_VOWEL = /^[aeiouy]/;
const UNWANTED_WORD = new RegExp(`${UNWANTED.anywhere.join("|")}|^(?:${UNWANTED.whole.join("|")})$`);
/** Stammers ("anan", "r-r-r"), and heaps of vowels or consonants. */
const AWKWARD = /(..).?\1|([^aeiou]).{1,2}\2.{1,2}\2|[aeiouy]{3}|[^aeiouy]{4}|yi|iy[^a]|wu|uw/;

/** The lower of two rolls, so that a language has favourite sounds. */
function favoured(dice: Dice, sounds: readonly string[]): string {
  return at(sounds, Math.min(dice.roll(sounds.length), dice.roll(sounds.length + 3)) - 1);
}

function spell(dice: Dice, language: Language, sort: NameSort, syllables: number): string {
  const ending = favoured(dice, language[ENDINGS[sort]]);
  const light = language.middles.filter((middle) => middle.length === 1);
  let word = favoured(dice, language.openings);
  for (let syllable = 1; syllable <= syllables; syllable++) {
    word += favoured(dice, language.vowels);
    // One cluster of consonants is enough for any word, and none may run into a consonant.
    if (syllable < syllables) word += favoured(dice, light);
    else if (STARTS_WITH_VOWEL.test(ending)) word += favoured(dice, language.middles);
    else word += at(["r", "l", "n", ""], dice.roll(4) - 1);
  }
  return word + ending;
}

/** One pronounceable, polite name. `stretch` adds syllables, for when the short names are used up. */
export function inventName(dice: Dice, language: Language, sort: NameSort, stretch = 0): string {
  for (;;) {
    const syllables = (dice.roll(5) === 5 ? 2 : 1) + stretch;
    const word = spell(dice, language, sort, syllables);
    const fits = word.length >= SHORTEST && word.length <= LONGEST + 2 * stretch;
    if (fits && !AWKWARD.test(word) && !UNWANTED_WORD.test(word)) return capitalised(word);
  }
}
