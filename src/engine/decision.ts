/** One line of the play log. Each kind adds when it happened and who decided. */
export interface Decision {
  readonly rule: string;
  readonly given: object;
  /** An array, even of one, except in a siege. */
  readonly draws: object;
  /** The table's cell, before any note overrides it. */
  readonly result: unknown;
}

/** Play reports each decision here. Without one, it skips the work of describing them. */
export type Log<Entry extends Decision = Decision> = (entry: Entry) => void;
