import type { Dice } from "../../chance/dice.ts";
import type { Decision, Log } from "../../decision.ts";
import type { JudeaSecrets } from "../secrets/deal.ts";
import type { Field, SeenForce, SeenPlace } from "./field.ts";
import type { Commander } from "./orders.ts";

export interface JudeaDecision extends Decision {
  readonly day: number;
  readonly force: string | null;
  readonly place: string | null;
}

/** The umpire's side of the screen. A commander is only ever handed `field`. */
export interface War {
  readonly field: Field;
  readonly secrets: JudeaSecrets;
  readonly commander: Commander;
  readonly dice: Dice;
  readonly log?: Log<JudeaDecision>;
}

/** When, who and where, to spread into a line of the log. */
export function scene(
  { field }: War,
  force: SeenForce | null,
  place: SeenPlace | null,
): Pick<JudeaDecision, "day" | "force" | "place"> {
  return { day: field.day, force: force?.name ?? null, place: place?.location.name ?? null };
}
