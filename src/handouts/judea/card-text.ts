import { JUDEA_MAP } from "../../engine/judea/map.ts";
import type { Region } from "../../engine/judea/regions.ts";
import { OPEN_REGIONS } from "../../engine/judea/rules/supply.ts";
import type { EventCard } from "../../engine/judea/secrets/days.ts";
import type { LocationCard } from "../../engine/judea/secrets/decks.ts";
import type { JudeaOptions } from "../../engine/judea/setup.ts";
import type { Block } from "../../print/blocks.ts";
import type { Press } from "../press.ts";
import { RULE_FIGURES, ruleFigures } from "./rule-figures.ts";

/** A card of one region's deck says only what holds there. With no region, it speaks for them all. */
export function locationCardText(press: Press, card: LocationCard, options: JudeaOptions, region?: Region): Block[] {
  return press.prose(`judea/cards#${card}`, {
    ...ruleFigures(options),
    anywhere: !region,
    open: !region || OPEN_REGIONS.includes(region),
    forts: JUDEA_MAP.locations.some((place) => place.kind === "fort" && (!region || place.region === region)),
  });
}

export function eventCardText(press: Press, event: EventCard): Block[] {
  return press.prose(`judea/events#${event}`, RULE_FIGURES);
}
