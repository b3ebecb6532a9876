/** The commander's judgement, as numbers found by trying them over thousands of campaigns. */
export interface Doctrine {
  /** How many legions start at Ptolemais; the rest of the army starts at Caesarea. */
  readonly northernLegions: number;
  readonly northernForces: number;
  readonly southernForces: number;
  /** The least chance at which he storms walls rather than sit down before them. */
  readonly assaultOdds: number;
  /** What a week of one force's time is worth, in auxiliaries. */
  readonly weekWorth: number;
  /** Places to be settled on each route that he writes. */
  readonly stopsAhead: number;
  /** Periods added for each unsettled neighbour of a place, so that dead ends are cleared in passing. */
  readonly deadEndBias: number;
  /** One force makes straight for Jerusalem, before the tally swells its garrison. */
  readonly rushJerusalem: boolean;
  /** He ends a day early in a Safe Place if the force has more foederati than this. */
  readonly restAbove: number;
}

export function doctrineFor(_garrisonScale: number): Doctrine {
  return {
    northernLegions: 2,
    northernForces: 4,
    southernForces: 2,
    assaultOdds: 0.45,
    weekWorth: 3000,
    stopsAhead: 3,
    deadEndBias: 0.5,
    rushJerusalem: false,
    restAbove: 1500,
  };
}
