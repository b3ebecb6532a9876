import Handlebars from "handlebars";
import { PrintError } from "../../print/print-error.ts";
import { BARE_HELPERS, HELPERS } from "./helpers.ts";

type Program = hbs.AST.Program;
type Call = hbs.AST.MustacheStatement | hbs.AST.BlockStatement | hbs.AST.SubExpression;

export interface TemplateFile {
  /** As the user would name it. */
  readonly file: string;
  readonly source: string;
  /** Its passages as `precompile` made them. Compiling is a tenth of a build, so ours come ready made. */
  readonly precompiled?: ReadonlyMap<string, TemplateSpecification>;
}

export const COMPILE_OPTIONS = { noEscape: true } as const;

/** A file's passages as the source of a JavaScript `Map`. */
export function precompile(file: TemplateFile): string {
  const entries = [...passagesOf(file)].map(
    ([name, program]) => `[${JSON.stringify(name)}, ${Handlebars.precompile(program, { ...COMPILE_OPTIONS })}]`,
  );
  return `new Map([${entries.join(",\n")}])`;
}

const BLOCK_HELPERS: ReadonlySet<string> = new Set(["if", "unless", "each", "with", "vary", "passage"]);
const OTHER_HELPERS: ReadonlySet<string> = new Set(["insert", "otherwise", "lookup"]);

function isPath(node: hbs.AST.Node): node is hbs.AST.PathExpression {
  return node.type === "PathExpression";
}

function isBlock(node: hbs.AST.Node): node is hbs.AST.BlockStatement {
  return node.type === "BlockStatement";
}

function isString(node: hbs.AST.Node | undefined): node is hbs.AST.StringLiteral {
  return node?.type === "StringLiteral";
}

function helperPath(name: string, loc: hbs.AST.SourceLocation): hbs.AST.PathExpression {
  return { type: "PathExpression", data: false, depth: 0, parts: [name], original: name, loc };
}

function call(path: hbs.AST.PathExpression, params: hbs.AST.Expression[]): hbs.AST.SubExpression {
  return { type: "SubExpression", path, params, hash: { type: "Hash", pairs: [], loc: path.loc }, loc: path.loc };
}

/**
 * Rewrites a template so that every value is checked to exist, which Handlebars' strict mode skips for
 * `#if` and `#each`, and so that all output passes through the `$text` helper and can never become markup.
 */
class Guard extends Handlebars.Visitor {
  private readonly file: string;

  constructor(file: string) {
    super();
    this.file = file;
  }

  override MustacheStatement(node: hbs.AST.MustacheStatement): void {
    const { path, loc } = node;
    let value: hbs.AST.Expression = path;
    if (isPath(path) && (node.params.length > 0 || BARE_HELPERS.has(path.original))) {
      this.guardCall(node);
      value = call(path, node.params);
    } else if (isPath(path)) value = this.checked(path);
    node.path = helperPath("$text", loc);
    node.params = [value];
  }

  override BlockStatement(node: hbs.AST.BlockStatement): void {
    this.guardCall(node);
    if (node.program) this.accept(node.program);
    if (node.inverse) this.accept(node.inverse);
  }

  override PartialStatement({ loc }: hbs.AST.Node): void {
    const place = { file: this.file, line: loc.start.line };
    throw new PrintError("Templates cannot include one another.", "Write the text out here.", place);
  }

  override PartialBlockStatement(node: hbs.AST.Node): void {
    this.PartialStatement(node);
  }

  private guardCall(node: Call): void {
    const name = isPath(node.path) ? node.path.original : "";
    const known = isBlock(node) ? [...BLOCK_HELPERS] : [...Object.keys(HELPERS), ...OTHER_HELPERS];
    if (!known.includes(name)) {
      const place = { file: this.file, line: node.loc.start.line };
      throw new PrintError(`There is no helper called “${name}”.`, `Use one of: ${known.join(", ")}.`, place);
    }
    node.params = node.params.map((param) => {
      if (param.type === "SubExpression") this.accept(param);
      return isPath(param) ? this.checked(param) : param;
    });
  }

  override SubExpression(node: hbs.AST.SubExpression): void {
    this.guardCall(node);
  }

  private checked(path: hbs.AST.PathExpression): hbs.AST.SubExpression {
    const { original, loc } = path;
    const name: hbs.AST.StringLiteral = { type: "StringLiteral", value: original, original, loc };
    return call(helperPath("$known", loc), [path, name]);
  }
}

/** A file's passages by name. The file as a whole is the passage with no name. */
export function passagesOf({ file, source }: TemplateFile): Map<string, Program> {
  const whole = parsed(file, source);
  new Guard(file).accept(whole);
  const passages = new Map<string, Program>();
  const body = whole.body.filter((node) => {
    const isPassage = isBlock(node) && node.path.original === "passage";
    if (isPassage && isString(node.params[0])) passages.set(node.params[0].value, node.program);
    return !isPassage;
  });
  return passages.set("", { ...whole, body });
}

function parsed(file: string, source: string): Program {
  try {
    return Handlebars.parseWithoutProcessing(source);
  } catch (error) {
    const said = error instanceof Error ? error.message : "";
    const line = Number((/on line (\d+)/.exec(said) ?? / - (\d+):\d+$/.exec(said))?.[1] ?? 1);
    const mismatch = /^(\S+) doesn't match (\S+)/.exec(said);
    throw new PrintError(
      mismatch ? `{{#${mismatch[1]}}} is closed by {{/${mismatch[2]}}}.` : "The template cannot be read here.",
      "Check that every {{ has its }}, and every {{#…}} its {{/…}}.",
      { file, line },
    );
  }
}
