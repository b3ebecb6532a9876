import type { Divisor } from "./hits.ts";

/** In roster order, which is also the order in which the automatic commander gives out actions. */
export const TROOP_TYPES = [
  "cannon",
  "muskets",
  "archers",
  "heavy-cavalry",
  "heavy-infantry",
  "medium-cavalry",
  "medium-infantry",
  "light-infantry",
] as const;
export type TroopType = (typeof TROOP_TYPES)[number];

export interface Fire {
  readonly divisor: Divisor;
  /** In squares. */
  readonly range: number;
}

export interface Troop {
  readonly label: string;
  /** For counters and diagrams. */
  readonly code: string;
  /** In melee. A gun has its limbered value. */
  readonly divisor: Divisor;
  /** Squares for one action. */
  readonly move: number;
  readonly mounted: boolean;
  readonly fire?: Fire;
}

export const STANDS = 3;
export const GUN_SHOTS = 5;
const GUN_RANGE = 9;
const SMALL_ARMS: Fire = { divisor: 4, range: GUN_RANGE / 3 };

export const TROOPS: Readonly<Record<TroopType, Troop>> = {
  cannon: {
    label: "Cannon",
    code: "Gun",
    divisor: 10,
    move: 1,
    mounted: false,
    fire: { divisor: 3, range: GUN_RANGE },
  },
  muskets: { label: "Muskets", code: "Msk", divisor: 6, move: 1, mounted: false, fire: SMALL_ARMS },
  archers: { label: "Archers", code: "Bow", divisor: 6, move: 1, mounted: false, fire: SMALL_ARMS },
  "heavy-cavalry": { label: "Heavy cavalry", code: "HC", divisor: 3, move: 2, mounted: true },
  "heavy-infantry": { label: "Heavy infantry", code: "HI", divisor: 4, move: 1, mounted: false },
  "medium-cavalry": { label: "Medium cavalry", code: "MC", divisor: 5, move: 2, mounted: true },
  "medium-infantry": { label: "Medium infantry", code: "MI", divisor: 6, move: 1, mounted: false },
  "light-infantry": { label: "Light infantry", code: "LI", divisor: 10, move: 2, mounted: false },
};
