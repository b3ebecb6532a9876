import type { OptionChoice } from "../kit.ts";

/** An option for the cover. `all` may include the chosen value, which is left out of the others. */
export function optionChoice(
  key: string,
  value: string | number | boolean,
  all: readonly string[],
  meaning: string,
): OptionChoice {
  const chosen = String(value);
  return { key, chosen, others: all.filter((other) => other !== chosen), meaning };
}
