import { JUDEA_STARTER, judeaOptions } from "../campaign/judea/options.ts";
import { at } from "../engine/at.ts";
import { setUpJudea } from "../engine/judea/entries.ts";
import { playRun } from "../engine/judea/play/run.ts";
import { addOutcome, emptyTally, summarise } from "../engine/judea/play/tally.ts";
import { DECK_REGIONS } from "../engine/judea/regions.ts";
import { dealSealed, type JudeaSealed } from "../engine/judea/secrets/books.ts";
import { DECK_MIXES } from "../engine/judea/secrets/decks.ts";
import type { JudeaOptions, JudeaSetup } from "../engine/judea/setup.ts";
import { sum } from "../engine/lists.ts";
import type { JudeaCampaign } from "../handouts/judea/campaign.ts";
import { hiddenPlaces } from "../handouts/judea/gazetteer.ts";
import { judeaKit } from "../handouts/judea/kit.ts";
import { reportOf } from "../handouts/judea/play/report.ts";
import { judeaSealed } from "../handouts/judea/sealed/sealed.ts";
import { judeaSite } from "../handouts/judea/site/site.ts";
import { coverMap } from "../maps/judea/maps.ts";
import { defineKind, type Kind } from "./kind.ts";
import type { Simulation } from "./rules.ts";

function setupJson({ locations, links, placeEntries, dayEntries }: JudeaSetup): object {
  return {
    locations: locations.map((location, place) => ({ ...location, entry: at(placeEntries, place) })),
    links: links.map((link) => ({ ...link, from: at(locations, link.from).name, to: at(locations, link.to).name })),
    days: dayEntries.map((entry, index) => ({ day: index + 1, entry })),
  };
}

/** All that sets one seed apart from another is secret, so this can speak only of the odds. */
function highlight({ setup, options: { garrisonScale } }: JudeaCampaign): string {
  const rebels = sum(DECK_REGIONS.map((region) => DECK_MIXES[region].hostile + DECK_MIXES[region].fortified));
  const strength = garrisonScale === 1 ? "" : `, at ${garrisonScale} times their usual strength`;
  return `Of ${hiddenPlaces(setup)} places, ${rebels} are in revolt${strength}, and only a march will tell you which.`;
}

function simulation({ setup, options, seed }: JudeaCampaign): Simulation {
  const tally = emptyTally();
  return {
    play: (run, log) => addOutcome(tally, playRun(setup, options, seed, run, log)),
    summary: () => summarise(tally),
    report: () => reportOf(summarise(tally), options.garrisonScale),
  };
}

export const judea: Kind = defineKind<JudeaOptions, JudeaSetup, JudeaSealed>({
  name: "judea",
  label: "Judea",
  blurb: "Lead the legions through a province in revolt, where no town shows its colours until you reach its gates.",
  options: judeaOptions,
  starter: JUDEA_STARTER,
  setUp: (_options, seed) => setUpJudea(seed),
  defaultTitle: () => "The War in Judea",
  setupJson,
  dealSecrets: ({ setup, options }, secretSeed) => dealSealed(setup, options, secretSeed),
  kit: judeaKit,
  sealed: judeaSealed,
  site: judeaSite,
  picture: (_campaign, press, room) => coverMap(room, press.measure),
  highlight,
  simulation,
});
