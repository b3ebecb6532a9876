import type { Dice } from "../chance/dice.ts";
import type { Language } from "./language.ts";
import { inventName, type NameSort } from "./words.ts";

/** Hands out names, none of which could be mistaken for another in the same register. */
export interface NameRegister {
  draw(dice: Dice, language: Language, sort: NameSort): string;
  /** Keeps later draws clear of a name that came from elsewhere. */
  reserve(name: string): void;
}

const TRIES_BEFORE_STRETCHING = 12;
/** Readers tell places apart by how they begin. */
const OPENING_LETTERS = 4;

/** A name without case or accents: two names with the same one are the same name to a reader. */
export function plainName(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function soundOf(name: string): string {
  return plainName(name)
    .replace(/ph/g, "f")
    .replace(/[cq]|kh/g, "k")
    .replace(/y/g, "i")
    .replace(/(.)\1/g, "$1");
}

/** Two words within one slip of the pen share one of these, so no name need be compared with every other. */
function likenesses(sound: string): string[] {
  const found = [sound];
  for (let cut = 0; cut < sound.length; cut++) found.push(sound.slice(0, cut) + sound.slice(cut + 1));
  return found;
}

export function nameRegister(): NameRegister {
  const taken = new Set<string>();
  const openings = new Set<string>();
  const take = (sound: string, sort: NameSort): void => {
    for (const likeness of likenesses(sound)) taken.add(likeness);
    if (sort !== "person") openings.add(sound.slice(0, OPENING_LETTERS));
  };
  return {
    reserve: (name: string): void => take(soundOf(name), "place"),
    draw(dice: Dice, language: Language, sort: NameSort): string {
      for (let tries = 0; ; tries++) {
        const stretch = Math.floor(tries / TRIES_BEFORE_STRETCHING);
        const name = inventName(dice, language, sort, stretch);
        const sound = soundOf(name);
        if (sort !== "person" && stretch < 2 && openings.has(sound.slice(0, OPENING_LETTERS))) continue;
        if (likenesses(sound).some((likeness) => taken.has(likeness))) continue;
        take(sound, sort);
        return name;
      }
    },
  };
}

export interface NameRequest {
  /** This thing's own stream. */
  readonly dice: Dice;
  readonly language: Language;
  readonly sort: NameSort;
  /** The user's name for it. */
  readonly given?: string;
  /** The stream of its latest re-roll, if it has had one. */
  readonly rerolled?: Dice;
}

/**
 * A name for each request. Everything first draws as if nothing were renamed or re-rolled, so neither
 * changes any other name. The one exception: an invented name gives way when the user takes that very name.
 */
export function drawNames(requests: readonly NameRequest[], register: NameRegister = nameRegister()): string[] {
  const drawn = requests.map((request) => ({
    request,
    name: register.draw(request.dice, request.language, request.sort),
  }));
  for (const entry of drawn) {
    const { rerolled, language, sort } = entry.request;
    if (rerolled) entry.name = register.draw(rerolled, language, sort);
  }
  const given = new Set(requests.flatMap((request) => (request.given === undefined ? [] : [plainName(request.given)])));
  return drawn.map(({ request, name }) => {
    if (request.given !== undefined) return request.given;
    let free = name;
    while (given.has(plainName(free))) free = register.draw(request.dice, request.language, request.sort);
    return free;
  });
}
