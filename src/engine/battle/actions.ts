/** The Army Efficiency that a failed morale test or a lost melee costs. */
export const AE_STEP = 10;
/** The action table's last column. A side that has lost this much gives up without a throw. */
export const AE_LIMIT = 50;
/** A side with this many actions or fewer gives up the field. */
export const GIVE_UP_AT = 2;
export const ACTIONS_A_UNIT = 2;

const MOST_ACTIONS = 8;
/** The highest total in each row of the action table but the last, which is everything over 100. */
const ROW_TOPS = [33, 66, 100];

/** The loss counts twice, as in the article: it is added to the die, and it picks the column. */
export function actionsFor(d100: number, lost: number): number {
  const row = ROW_TOPS.filter((top) => d100 + lost > top).length;
  return MOST_ACTIONS - lost / AE_STEP - row;
}

interface ActionBand {
  readonly actions: number;
  /** The d100 as thrown, with nothing added. */
  readonly from: number;
  readonly to: number;
}

/** One column of the action table with the addition already done. */
export function actionBands(lost: number): ActionBand[] {
  const tops = [...ROW_TOPS.map((top) => top - lost), 100];
  return tops
    .map((to, row) => ({ actions: actionsFor(to, lost), from: Math.max(0, tops[row - 1] ?? 0) + 1, to }))
    .filter(({ from, to }) => from <= to);
}
