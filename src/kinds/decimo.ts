import { checkDecimo } from "../campaign/decimo/check.ts";
import { DECIMO_OPTIONS, TRIBAN_COLUMNS } from "../campaign/decimo/options.ts";
import { DECIMO_STARTER } from "../campaign/decimo/starter.ts";
import { rerollKey } from "../engine/chance/rerolls.ts";
import { type DecimoSecrets, dealAlmanac } from "../engine/decimo/almanac/secrets.ts";
import { createWorld } from "../engine/decimo/creation/create-world.ts";
import type { DecimoOptions } from "../engine/decimo/options.ts";
import { forecaster } from "../engine/decimo/play/forecast.ts";
import { rolledTribans, setupJson } from "../engine/decimo/setup-json.ts";
import type { World } from "../engine/decimo/world.ts";
import type { DecimoCampaign } from "../handouts/decimo/campaign.ts";
import { highlight } from "../handouts/decimo/highlight.ts";
import { decimoKit } from "../handouts/decimo/kit.ts";
import { worldPicture } from "../handouts/decimo/map/sheets.ts";
import { reportOf } from "../handouts/decimo/report.ts";
import { decimoSealed } from "../handouts/decimo/sealed.ts";
import { decimoSite } from "../handouts/decimo/site/site.ts";
import { defineKind, type Kind } from "./kind.ts";
import type { Simulation } from "./rules.ts";

function simulation({ setup, options, seed }: DecimoCampaign): Simulation {
  const { play, summary } = forecaster(setup, options.years, seed);
  return { play, summary, report: () => reportOf(summary()) };
}

export const decimo: Kind = defineKind<DecimoOptions, World, DecimoSecrets>({
  name: "decimo",
  label: "Decimo",
  blurb: "A whole invented world of tribes, played a year at a time until some are kingdoms and empires.",
  options: DECIMO_OPTIONS,
  csv: { key: "tribans", columns: TRIBAN_COLUMNS },
  starter: DECIMO_STARTER,
  check: checkDecimo,
  setUp: createWorld,
  defaultTitle: (world) => `The Lands of ${world.name}`,
  setupJson,
  dealSecrets: ({ setup, options }, secretSeed) => dealAlmanac(setup, options.years, secretSeed),
  kit: decimoKit,
  sealed: decimoSealed,
  site: decimoSite,
  picture: worldPicture,
  highlight: ({ setup }) => highlight(setup),
  rerollable: (world) => world.tribans.map(({ name }, index) => ({ key: rerollKey("triban", index), label: name })),
  roster: (world) => ({ key: "tribans", rolled: rolledTribans(world), least: world.tribans.map(() => ({})) }),
  simulation,
});
