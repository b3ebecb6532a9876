import type { EventCard } from "../../engine/judea/secrets/days.ts";
import type { LocationCard } from "../../engine/judea/secrets/decks.ts";
import type { JudeaOptions } from "../../engine/judea/setup.ts";
import type { Block } from "../../print/blocks.ts";
import type { Press } from "../press.ts";
import { RULE_FIGURES, ruleFigures } from "./rule-figures.ts";

export function locationCardText(press: Press, card: LocationCard, options: JudeaOptions): Block[] {
  return press.prose(`judea/cards#${card}`, ruleFigures(options));
}

export function eventCardText(press: Press, event: EventCard): Block[] {
  return press.prose(`judea/events#${event}`, RULE_FIGURES);
}
