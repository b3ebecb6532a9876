import { at } from "../at.ts";

export const SUITS = ["S", "H", "D", "C"] as const;
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Rank}${Suit}`;
export type CardOrJoker = Card | "JOKER";

export const SUIT_NAMES: Readonly<Record<Suit, string>> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

export const PACK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));
export const PACK_WITH_JOKERS: readonly CardOrJoker[] = [...PACK, "JOKER", "JOKER"];

export function isCard(text: string): text is Card {
  return PACK.some((card) => card === text);
}

// A card is read by the codes of its first and last characters, since a simulation reads millions.
const VALUES = new Uint8Array(128);
for (const [index, rank] of RANKS.entries()) VALUES[rank.charCodeAt(0)] = index + 1;
const SUIT_PLACES = new Uint8Array(128);
for (const [index, suit] of SUITS.entries()) SUIT_PLACES[suit.charCodeAt(0)] = index;

export function suitOf(card: Card): Suit {
  return SUITS[SUIT_PLACES[card.charCodeAt(card.length - 1)] ?? 0] ?? "S";
}

/** Ace 1 to King 13. */
export function cardValue(card: Card): number {
  return VALUES[card.charCodeAt(0)] ?? 0;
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
