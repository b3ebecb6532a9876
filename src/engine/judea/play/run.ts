import { stream } from "../../chance/stream.ts";
import type { Log } from "../../decision.ts";
import { romanCommander } from "../commander/commander.ts";
import { doctrineFor } from "../commander/doctrine.ts";
import type { Victory } from "../rules/victory.ts";
import { dealSecrets } from "../secrets/deal.ts";
import type { JudeaMap, JudeaOptions } from "../setup.ts";
import { playCampaign } from "./campaign.ts";
import type { Field } from "./field.ts";
import { openField } from "./opening.ts";
import type { JudeaDecision } from "./war.ts";

export interface Outcome {
  readonly victory: Victory | null;
  readonly field: Field;
}

/** One whole war, with secrets dealt for this run alone. No campaign's real secret seed can take this form. */
export function playRun(
  map: JudeaMap,
  options: JudeaOptions,
  seed: string,
  run: number,
  log?: Log<JudeaDecision>,
): Outcome {
  const field = openField(map, options);
  const secrets = dealSecrets(map, options, JSON.stringify(["simulation", seed, run]));
  const dice = stream(seed, "simulation", run);
  return {
    victory: playCampaign({ field, secrets, commander: romanCommander(doctrineFor(options.garrisonScale)), dice, log }),
    field,
  };
}
