import { JUDEA_STARTER, judeaOptions } from "../campaign/judea/options.ts";
import { setUpJudea } from "../engine/judea/entries.ts";
import { playRun } from "../engine/judea/play/run.ts";
import { addOutcome, emptyTally, summarise } from "../engine/judea/play/tally.ts";
import { dealSealed, type JudeaSealed } from "../engine/judea/secrets/books.ts";
import type { JudeaOptions, JudeaSetup } from "../engine/judea/setup.ts";
import { setupJson } from "../engine/judea/setup-json.ts";
import type { JudeaCampaign } from "../handouts/judea/campaign.ts";
import { highlight } from "../handouts/judea/highlight.ts";
import { judeaKit } from "../handouts/judea/kit.ts";
import { reportOf } from "../handouts/judea/report.ts";
import { judeaSealed } from "../handouts/judea/sealed/sealed.ts";
import { judeaSite } from "../handouts/judea/site/site.ts";
import { coverMap } from "../maps/judea/maps.ts";
import { defineKind, type Kind } from "./kind.ts";
import type { Simulation } from "./rules.ts";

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
