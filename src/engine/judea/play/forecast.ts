import { type JudeaMap, type JudeaOptions, LARGEST_GARRISON_SCALE } from "../setup.ts";
import { playRun } from "./run.ts";
import { addOutcome, emptyTally, type Summary, summarise } from "./tally.ts";

/** A war takes some milliseconds, and a page should not cost a build more than a second or two. */
const RUNS = { ownScale: 20, otherScales: 10 } as const;
/** The upper scales differ too little to be worth a run each. */
const SCALES = [1, 2, 3, 4, 5, 6, LARGEST_GARRISON_SCALE];
/** Standard deviations for a range that holds the truth 19 times in 20. */
const Z = 1.96;

export interface ForecastRow extends Summary {
  readonly garrisonScale: number;
  readonly likely: readonly [number, number];
}

/** Wilson's interval, which stays honest when every run is won or lost. */
export function likelyRange(chance: number, runs: number): [number, number] {
  const middle = chance + (Z * Z) / (2 * runs);
  const reach = Z * Math.sqrt((chance * (1 - chance)) / runs + (Z * Z) / (4 * runs * runs));
  const whole = 1 + (Z * Z) / runs;
  return [chance === 0 ? 0 : (middle - reach) / whole, chance === 1 ? 1 : (middle + reach) / whole];
}

/** Rome's prospects at each garrison scale, from the public seed alone. */
export function forecast(map: JudeaMap, options: JudeaOptions, seed: string): ForecastRow[] {
  const scales = [...new Set([...SCALES, options.garrisonScale])].sort((one, other) => one - other);
  return scales.map((garrisonScale) => {
    const tally = emptyTally();
    const runs = garrisonScale === options.garrisonScale ? RUNS.ownScale : RUNS.otherScales;
    for (let run = 1; run <= runs; run++) addOutcome(tally, playRun(map, { ...options, garrisonScale }, seed, run));
    const summary = summarise(tally);
    return { ...summary, garrisonScale, likely: likelyRange(summary.winChance, runs) };
  });
}
