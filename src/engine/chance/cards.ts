import { at } from "../at.ts";

export const SUITS = ["S", "H", "D", "C"] as const;
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Rank}${Suit}`;
export type CardOrJoker = Card | "JOKER";

export const SUIT_NAMES: Readonly<Record<Suit, string>> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

const FACES = new Map<string, { readonly card: Card; readonly suit: Suit; readonly value: number }>();
for (const suit of SUITS) {
  for (const [index, rank] of RANKS.entries()) {
    const card: Card = `${rank}${suit}`;
    FACES.set(card, { card, suit, value: index + 1 });
  }
}

export const PACK: readonly Card[] = [...FACES.values()].map((face) => face.card);
export const PACK_WITH_JOKERS: readonly CardOrJoker[] = [...PACK, "JOKER", "JOKER"];

export function isCard(text: string): text is Card {
  return FACES.has(text);
}

function faceOf(card: Card): { readonly suit: Suit; readonly value: number } {
  const face = FACES.get(card);
  if (!face) throw new RangeError(`${card} is not a card`);
  return face;
}

export function suitOf(card: Card): Suit {
  return faceOf(card).suit;
}

/** Ace 1 to King 13. */
export function cardValue(card: Card): number {
  return faceOf(card).value;
}

export function rankOf(card: Card): Rank {
  return at(RANKS, cardValue(card) - 1);
}

export function isRed(card: Card): boolean {
  const suit = suitOf(card);
  return suit === "H" || suit === "D";
}

export function isCourt(card: Card): boolean {
  return cardValue(card) > 10;
}
