import Handlebars from "handlebars";
import type { Token } from "marked";
import type { Block } from "../../print/blocks.ts";
import { PrintError } from "../../print/print-error.ts";
import { HELPERS, isInline, isTrue } from "./helpers.ts";
import { blocksOf, type Filling, readMarkdown, slot } from "./markdown.ts";
import { COMPILE_OPTIONS, passagesOf, type TemplateFile } from "./passages.ts";

/** Finds a template by a name such as `judea/rules`. */
export type TemplateShelf = (name: string) => TemplateFile | undefined;

export type Inserts = Readonly<Record<string, readonly Block[]>>;

interface Compiled {
  readonly file: string;
  readonly render: Handlebars.TemplateDelegate;
}

/** Parts the wordings of a `vary` block. */
const OTHERWISE = "\ufdd2";
const MOST_REMEMBERED = 2000;

/** Turns templates into blocks. Shelves are searched in order, passage by passage, so the user's comes first. */
export class Templates {
  private readonly shelves: readonly TemplateShelf[];
  private readonly handlebars = Handlebars.create();
  private readonly files = new Map<string, ReadonlyMap<string, Compiled>>();
  /** Values are slots, so most renderings of one passage are the same Markdown. */
  private readonly read = new Map<string, Token[]>();
  private now: { file: string; inserts: Inserts; fillings: Filling[] } = { file: "", inserts: {}, fillings: [] };

  constructor(shelves: readonly TemplateShelf[]) {
    this.shelves = shelves;
    this.registerHelpers();
  }

  render(name: string, data: object = {}, inserts: Inserts = {}): Block[] {
    const { file, render } = this.template(name);
    const fillings: Filling[] = [];
    this.now = { file, inserts, fillings };
    try {
      const markdown = render(data);
      const tokens = this.read.get(markdown) ?? readMarkdown(markdown);
      if (this.read.size < MOST_REMEMBERED) this.read.set(markdown, tokens);
      return blocksOf(tokens, fillings);
    } catch (error) {
      if (error instanceof PrintError || !(error instanceof Error)) throw error;
      throw new PrintError(error.message, "Compare the template with the one that it replaces.", { file });
    }
  }

  private template(name: string): Compiled {
    const [path = "", passage = ""] = name.split("#");
    let passages = this.files.get(path);
    if (!passages) {
      const files = this.shelves.flatMap((shelf) => shelf(path) ?? []);
      passages = new Map(files.reverse().flatMap((file) => this.passagesIn(file)));
      this.files.set(path, passages);
    }
    const compiled = passages.get(passage);
    if (!compiled) throw new RangeError(`There is no template ${name}`);
    return compiled;
  }

  /** Handlebars compiles each one only when it is first rendered. */
  private passagesIn(template: TemplateFile): [string, Compiled][] {
    const { file, precompiled } = template;
    const { compile, template: revive } = this.handlebars;
    if (precompiled) return [...precompiled].map(([name, ready]) => [name, { file, render: revive(ready) }]);
    return [...passagesOf(template)].map(([name, program]) => [
      name,
      { file, render: compile(program, COMPILE_OPTIONS) },
    ]);
  }

  private fault(message: string, mend: string, options: unknown): PrintError {
    const line = isOptions(options) ? options.loc.start.line : undefined;
    return new PrintError(message, mend, { file: this.now.file, line });
  }

  private fill(filling: Filling): string {
    return slot(this.now.fillings.push(filling) - 1);
  }

  private registerHelpers(): void {
    const { handlebars } = this;
    for (const [name, helper] of Object.entries(HELPERS)) {
      handlebars.registerHelper(name, (...given: unknown[]): unknown => {
        try {
          return helper(...given.slice(0, -1));
        } catch (error) {
          const why = error instanceof Error ? error.message : "";
          throw this.fault(`“${name}” was given the wrong thing: ${why}.`, "Check what follows it.", given.at(-1));
        }
      });
    }
    handlebars.registerHelper({
      $known: (value: unknown, name: string, options: unknown): unknown => {
        if (value !== undefined) return value;
        throw this.fault(
          `There is no value called “${name}” here.`,
          "Check its spelling against the bundled template.",
          options,
        );
      },
      $text: (value: unknown, options: unknown): string => this.output(value, options),
      otherwise: (): symbol => Symbol.for(OTHERWISE),
      insert: (name: string, options: unknown): Filling => {
        const blocks = Object.hasOwn(this.now.inserts, name) ? this.now.inserts[name] : undefined;
        if (blocks) return { blocks };
        const mend = `Use one of: ${Object.keys(this.now.inserts).join(", ") || "none"}.`;
        throw this.fault(`There is nothing called “${name}” to insert here.`, mend, options);
      },
      if(this: unknown, value: unknown, options: Handlebars.HelperOptions): string {
        return isTrue(value) ? options.fn(this) : options.inverse(this);
      },
      unless(this: unknown, value: unknown, options: Handlebars.HelperOptions): string {
        return isTrue(value) ? options.inverse(this) : options.fn(this);
      },
      vary(this: unknown, choice: number, options: Handlebars.HelperOptions): string {
        const wordings = options.fn(this).split(OTHERWISE);
        return wordings[Math.abs(choice) % wordings.length] ?? "";
      },
    });
  }

  private output(value: unknown, options: unknown): string {
    if (value === null || value === "" || value === false) return "";
    if (value === Symbol.for(OTHERWISE)) return OTHERWISE;
    if (typeof value === "number") return this.fill({ inlines: [`${value}`.replace("-", "−")] });
    if (typeof value === "object" && "blocks" in value && Array.isArray(value.blocks))
      return this.fill({ blocks: value.blocks });
    const inlines: unknown[] = [value].flat();
    if (inlines.every(isInline)) return this.fill({ inlines });
    throw this.fault("This value is not text.", "Name one of its parts, or go through it with {{#each}}.", options);
  }
}

function isOptions(value: unknown): value is { loc: hbs.AST.SourceLocation } {
  return typeof value === "object" && value !== null && "loc" in value;
}
