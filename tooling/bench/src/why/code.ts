// A project's code, with the true author of every line. It shares nothing with the product.
import type { Random } from "../corpus/random.ts";

/** A prompt's entry id, or null for a person. */
export type Author = string | null;

export interface Statement {
  text: string;
  depth: number;
  author: Author;
}

/** A function, with the blank line above it. */
export interface Routine {
  id: string;
  lines: Statement[];
}

export interface Source {
  imports: Statement[];
  routines: Routine[];
  style: { indent: string; quote: string; wraps: boolean; ending: string };
}

/** By path. */
export type Code = Map<string, Source>;

// Few words, so that different authors often write the same line.
const NOUNS = "user order invoice item cart account token report message product review payment".split(" ");
const VERBS = "load save check build parse send find update remove list".split(" ");
const FIELDS = "id name status total count owner email createdAt price kind".split(" ");
const WRAP_COLUMNS = 50;

const capital = (word: string): string => word.replace(/^./, (letter) => letter.toUpperCase());

/** Writes code as one author. */
export class Writer {
  readonly random: Random;
  readonly author: Author;

  constructor(random: Random, author: Author) {
    this.random = random;
    this.author = author;
  }

  name(): string {
    return `${this.random.pick(VERBS)}${capital(this.random.pick(NOUNS))}By${capital(this.random.pick(FIELDS))}`;
  }

  line(text: string, depth: number): Statement {
    return { text, depth, author: this.author };
  }

  importLine(): Statement {
    const noun = this.random.pick(NOUNS);
    return this.line(`import { ${noun}s } from "./${noun}s";`, 0);
  }

  /** One statement, of one line or several. About half of them are boilerplate. */
  statement(depth: number): Statement[] {
    const { random } = this;
    const [noun, field, number] = [random.pick(NOUNS), random.pick(FIELDS), random.int(1, 500)];
    const texts = random.pick([
      [`const ${noun} = await ${this.name()}(context, input.${field}, ${number});`],
      [`result.${field} = ${noun}.${random.pick(FIELDS)} ?? ${number};`],
      [`logger.info("${random.pick(VERBS)} ${noun}", input.${field}, context.requestId);`],
      [`if (${noun}.${field} > ${number}) {`, ` throw new RangeError("${field} is too large");`, "}"],
      [`for (const ${noun} of input.${noun}s) {`, ` result.push(${this.name()}(${noun}));`, "}"],
      [`if (!${noun}) {`, " return null;", "}"],
      ["await context.flush();"],
      ["const now = Date.now();"],
      ["assertAllowed(context, input);"],
    ]);
    return texts.map((text) => this.line(text.trim(), depth + Number(text.startsWith(" "))));
  }

  routine(): Routine {
    const { random } = this;
    const [id, name] = [random.hex(), this.name()];
    const comment = random.chance(0.3) ? ["/**", `* See ${this.name()}.`, "*/"] : [];
    const head = ["", ...comment, `export async function ${name}(context, input) {`];
    const body = Array.from({ length: random.int(1, 5) }, () => this.statement(1)).flat();
    const lines = [
      ...head.map((text) => this.line(text, 0)),
      this.line("const result = [];", 1),
      ...body,
      this.line("return result;", 1),
      this.line("}", 0),
    ];
    return { id, lines };
  }

  source(routines: number): Source {
    return {
      imports: [this.line('import { logger } from "./logger";', 0), this.importLine()],
      routines: Array.from({ length: routines }, () => this.routine()),
      style: { indent: "  ", quote: '"', wraps: false, ending: "\n" },
    };
  }

  path(): string {
    return `src/${this.random.pick(NOUNS)}-${this.random.hex().slice(0, 5)}.ts`;
  }
}

/** The file's lines. Those that a formatter breaks up stay their author's. */
export function linesOf({ imports, routines, style }: Source): { text: string; author: Author }[] {
  return [...imports, ...routines.flatMap(({ lines }) => lines)].flatMap(({ text, depth, author }) => {
    const [, head, list] =
      (style.wraps && text.length > WRAP_COLUMNS && /^([^(]*\()([^()]*,[^()]*)\);$/.exec(text)) || [];
    const pieces = list
      ? [head, ...list.split(", ").map((piece) => `${style.indent}${piece},`), ");"]
      : [text];
    return pieces.map((piece = "") => ({
      text: piece && style.indent.repeat(depth) + piece.replaceAll('"', style.quote),
      author,
    }));
  });
}

export function textOf(source: Source): string {
  return linesOf(source)
    .map(({ text }) => text + source.style.ending)
    .join("");
}
