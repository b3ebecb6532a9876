export interface Progress {
  /** What is being done, for a person to read. */
  readonly task: string;
  /** How much of it is done, where that can be counted. */
  readonly done?: number;
  readonly total?: number;
}

export type OnProgress = (progress: Progress) => void;
