/** Something that the user gave cannot be printed. The message says what, and `mend` what to do. */
export class PrintError extends Error {
  readonly mend: string;
  /** Set when the fault lies in a file of its own, such as a template or a font. */
  readonly file: string | undefined;
  readonly line: number | undefined;

  constructor(message: string, mend: string, place: { readonly file?: string; readonly line?: number } = {}) {
    super(message);
    this.name = "PrintError";
    this.mend = mend;
    this.file = place.file;
    this.line = place.line;
  }
}
