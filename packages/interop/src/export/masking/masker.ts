import { homedir } from "node:os";
import { contentBlocks, type SessionEntry } from "@offshoot/session-format";
import { findThroughColours, withoutColours } from "./colours.ts";
import { KnownValues, SHORTEST_KNOWN } from "./known-values.ts";
import { type Found, NAMED_SECRET, NAMES_ENV_FILE } from "./rules.ts";
import {
  findKnownTokens,
  findSecrets,
  isNamedSecret,
  secretsOfEnvironment,
  secretsOfProject,
} from "./secrets.ts";
import { isDistinctive } from "./values.ts";

const BATCH_CHARACTERS = 1024 * 1024;
const ENV_FILE = /(?:^|\/)\.env(?:\.(?!example|sample|template)[^/]*)?$/;
const HOME_PATH = "home path";
/** What holds a session together. Inside a tool's arguments, the same keys are only data. */
const STRUCTURE = new Set([
  "type",
  "role",
  "id",
  "parentId",
  "timestamp",
  "toolCallId",
  "targetId",
  "firstKeptEntryId",
  "fromId",
  "mimeType",
  "stopReason",
  "api",
]);
const FREE_FORM = new Set(["arguments", "details", "data"]);

export interface Masked {
  kind: string;
  count: number;
  /** The first entries in which it was found. */
  entryIds: string[];
}

export interface MaskerOptions {
  /** More folders whose `.env` files have secrets. */
  folders?: readonly string[];
  /** Changes each text after its secrets are masked, and before the home path is. */
  rewrite?(text: string): string;
}

type Visit = (text: string, key: string) => string;

/** Shown every entry once with `learn`, it then masks them. So a secret that is named anywhere is masked everywhere. */
export class Masker {
  readonly #homes: RegExp | undefined;
  readonly #rewrite: (text: string) => string;
  /** The kind of each value. */
  readonly #secrets: Map<string, string>;
  /** The calls that name a `.env` file, whose results may be one. */
  readonly #envCalls = new Set<string>();
  readonly #masked = new Map<string, Masked>();
  #unlinted = "";
  #known: KnownValues | undefined;

  constructor(cwd: string, { folders = [], rewrite = (text) => text }: MaskerOptions = {}) {
    this.#secrets = new Map([
      ...[...new Set([cwd, ...folders])].flatMap((folder) => [...secretsOfProject(folder)]),
      ...secretsOfEnvironment(),
    ]);
    this.#rewrite = rewrite;
    // An imported session may come from another machine, whose home its folder gives away.
    const homes = [homedir(), /^(?:\/Users|\/home|[A-Za-z]:\\Users)[/\\][^/\\]+/.exec(cwd)?.[0] ?? ""].filter(
      (home) => home.length > 3,
    );
    const spellings = homes.flatMap((home) => {
      // As it is, in JSON within a text, with the other slashes, and in the name of a session's folder.
      const flattened = /[/\\].+[/\\]/.test(home) ? [home.replace(/[/\\:]/g, "-")] : [];
      return [home, home.replaceAll("\\", "\\\\"), home.replaceAll("\\", "/"), ...flattened];
    });
    this.#homes =
      homes.length > 0
        ? new RegExp(String.raw`(?:(?<![\w<])|(?<=\\[nt]|-[A-Z]))(?:${alternatives(spellings)})(?!\w)`, "g")
        : undefined;
  }

  async learn(entry: SessionEntry): Promise<void> {
    const isEnv = this.#mayHoldEnv(entry);
    mapStrings(entry, false, "", (text, key) => {
      const plain = withoutColours(text);
      for (const { kind, start, end } of this.#find(plain, key, isEnv)) {
        const value = plain.slice(start, end);
        if (isDistinctive(value) && !this.#secrets.has(value)) this.#secrets.set(value, kind);
      }
      this.#unlinted += `${plain}\n\n`;
      return text;
    });
    if (this.#unlinted.length >= BATCH_CHARACTERS) await this.#lint();
  }

  async finishLearning(): Promise<void> {
    await this.#lint();
    this.#known = new KnownValues(this.#secrets);
  }

  mask(entry: SessionEntry): SessionEntry {
    const isEnv = this.#mayHoldEnv(entry);
    return mapStrings(entry, false, "", (text, key) => this.maskText(text, entry.id, key, isEnv));
  }

  maskText(text: string, entryId?: string, key = "", isEnv = false): string {
    const secrets = findThroughColours(text, (plain) =>
      this.#find(plain, key, isEnv).concat(this.#known?.find(plain) ?? []),
    );
    const masked = this.#rewrite(replaced(text, secrets, (kind) => `[masked ${this.#count(kind, entryId)}]`));
    const homes = findThroughColours(masked, (plain) => this.#findHomes(plain));
    return replaced(masked, homes, (kind) => this.#count(kind, entryId) && "~");
  }

  /** Whether a text has a secret that was learned. */
  knowsSecretIn(text: string): boolean {
    return (this.#known?.find(text).length ?? 0) > 0;
  }

  /** For each file, the kind of each secret in it, by its value. Give many at once: each call has a fixed cost. */
  async secretsIn(files: readonly { path: string; text: string }[]): Promise<Map<string, string>[]> {
    const tokens = [...(await findKnownTokens(files.map(({ text }) => text).join("\n\n")))];
    return files.map(({ path, text }) => {
      const found = findSecrets(text, ENV_FILE.test(path)).concat(this.#known?.find(text) ?? []);
      return new Map([
        ...tokens.filter(([value]) => text.includes(value)),
        ...found.toReversed().map(({ kind, start, end }) => [text.slice(start, end), kind] as const),
      ]);
    });
  }

  /** The most frequent first. It never holds a secret. */
  report(): Masked[] {
    return [...this.#masked.values()].sort((a, b) => b.count - a.count);
  }

  #find(text: string, key: string, isEnv: boolean): Found[] {
    const found = text.length < 3 ? [] : findSecrets(text, isEnv);
    return isNamedSecret(key, text) ? [...found, { kind: NAMED_SECRET, start: 0, end: text.length }] : found;
  }

  #findHomes(text: string): Found[] {
    return [...(this.#homes ? text.matchAll(this.#homes) : [])].map(({ index: start, 0: home }) => ({
      kind: HOME_PATH,
      start,
      end: start + home.length,
    }));
  }

  #mayHoldEnv(entry: SessionEntry): boolean {
    if (entry.type !== "message")
      return (
        entry.type === "custom_message" &&
        NAMES_ENV_FILE.test(JSON.stringify(entry.content ?? "").slice(0, 500))
      );
    const { message } = entry;
    if (message.role === "toolResult") return this.#envCalls.has(message.toolCallId);
    if (message.role === "bashExecution") return NAMES_ENV_FILE.test(String(message.command));
    const naming = contentBlocks(message.content).filter((block) =>
      block.type === "toolCall"
        ? Object.values(block.arguments ?? {})
            .flat()
            .some((value) => typeof value === "string" && NAMES_ENV_FILE.test(value.slice(0, 500)))
        : message.role === "user" && block.type === "text" && NAMES_ENV_FILE.test(block.text),
    );
    for (const block of naming) if (block.type === "toolCall") this.#envCalls.add(block.id);
    return naming.length > 0;
  }

  async #lint(): Promise<void> {
    for (const [value, kind] of await findKnownTokens(this.#unlinted))
      if (value.length >= SHORTEST_KNOWN && !this.#secrets.has(value)) this.#secrets.set(value, kind);
    this.#unlinted = "";
  }

  #count(kind: string, entryId: string | undefined): string {
    const masked = this.#masked.get(kind) ?? { kind, count: 0, entryIds: [] };
    masked.count++;
    if (entryId && masked.entryIds.length < 20 && masked.entryIds.at(-1) !== entryId)
      masked.entryIds.push(entryId);
    this.#masked.set(kind, masked);
    return kind;
  }
}

/** Places that overlap are replaced as one, of the kind that was found first. */
function replaced(text: string, found: Found[], replacementOf: (kind: string) => string): string {
  let [result, copied] = ["", 0];
  for (const { kind, start, end } of found.sort((a, b) => a.start - b.start)) {
    if (start >= copied) result += text.slice(copied, start) + replacementOf(kind);
    copied = Math.max(copied, end);
  }
  return result + text.slice(copied);
}

function alternatives(texts: readonly string[]): string {
  return [...new Set(texts)]
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|");
}

/** A copy with every text passed through `visit`. Images and the session's structure are left alone. */
function mapStrings<Value>(value: Value, isFree: boolean, key: string, visit: Visit): Value;
function mapStrings(value: unknown, isFree: boolean, key: string, visit: Visit): unknown {
  if (typeof value === "string")
    return !isFree && STRUCTURE.has(key) ? value : visit(value, isFree ? key : "");
  if (Array.isArray(value))
    return value.map((item, at) => mapStrings(item, isFree, flagIn(value[at - 1]) ?? key, visit));
  if (typeof value !== "object" || value === null || (!isFree && Object(value).type === "image"))
    return value;
  const copy = Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [
      isFree ? visit(name, "") : name,
      mapStrings(inner, isFree || FREE_FORM.has(name), name === "value" ? labelIn(value) : name, visit),
    ]),
  );
  // A signature would no longer fit its thinking, and may hold the whole of it.
  if (copy.type === "thinking" && copy.thinking !== Object(value).thinking) delete copy.thinkingSignature;
  return copy;
}

/** In a list of a program's arguments, a flag names the item after it. */
function flagIn(item: unknown): string | undefined {
  return typeof item === "string" && /^--[\w-]+$/.test(item) ? item : undefined;
}

/** What the `value` of a pair such as `{name, value}` is called. */
function labelIn({ name, key }: { name?: unknown; key?: unknown }): string {
  return [name, key].find((label) => typeof label === "string") ?? "";
}
