import { basename, extname } from "node:path";
import { commandOf } from "@offshoot/session-format/internal/shared";
import { SessionManager, type SessionStore } from "@offshoot/session-manager";
import { type Call, callsIn, type Edit, editsOf, entriesByPrompt, finishedEdits } from "../indexing/calls.ts";
import { editedPath } from "../indexing/steps.ts";
import { bareOf, type Line } from "../matching/lines.ts";
import type { PlacedStep } from "./history.ts";

const ONLY_READS =
  /^(?:read|grep|glob|find|ls|todo_?write|update_plan|view_image|web_?search|web_?fetch|askuserquestion)$/i;
/** Commands that can put lines into a file which someone else wrote. */
const BRINGS_IN =
  /\bgit\b[^\n;&|]*?\s(?:am|apply|checkout(?! -b)|cherry-pick|merge|pull|rebase|reset|restore|revert|show\b[^\n;&|]*>|stash|switch(?! -c))(?![\w-])|\boffshoot\s+(?:merge|restore|rewind|undo)\b|(?:^|[;&|(]\s*)(?:patch|cp|rsync)\s/m;
const DELETES = /(?:^|[;&|]\s*)(?:(?:git )?rm|\*\*\* Delete File:) [^\n;&|]+/gm;

/** What a turn said and did, read from its session. */
export class TurnRecord {
  readonly session: SessionManager;
  /** Its replies and their results. */
  readonly entryIds: readonly string[];
  /** Whether it did anything that can change files without spelling out the change. */
  readonly runsCommands: boolean;
  /** Whether one of those can bring in lines from elsewhere. */
  readonly bringsIn: boolean;
  readonly #step: PlacedStep;
  readonly #calls: Call[];
  readonly #edits: Edit[];
  readonly #commands: Call[];
  readonly #typed = new Map<string, (line: Line) => boolean>();

  constructor(step: PlacedStep, session: SessionManager, entryIds: readonly string[]) {
    this.#step = step;
    this.session = session;
    this.entryIds = entryIds;
    this.#calls = callsIn(session.tree.entries(entryIds));
    this.#edits = this.#calls.flatMap(editsOf);
    const editing = new Set(this.#edits.map(({ call }) => call));
    this.#commands = this.#calls.filter((call) => !editing.has(call) && !ONLY_READS.test(call.name));
    this.runsCommands = this.#commands.length > 0;
    this.bringsIn = this.#commands.some(({ args }) => BRINGS_IN.test(commandOf(args)?.text ?? ""));
  }

  /** Whether its calls spell out a line of a file, or the part of it that an edit replaced. */
  typed(path: string, line: Line): boolean {
    const typed = this.#typed.get(path) ?? this.#typedIn(path);
    this.#typed.set(path, typed);
    return typed(line);
  }

  /** Whether it edited a file with a tool, and none of its commands names that file. */
  onlyEdited(path: string): boolean {
    return this.#editsNear(path).length > 0 && !this.#commands.some((call) => mentions(call, path));
  }

  mayHaveChanged(path: string): boolean {
    return this.runsCommands || this.#editsNear(path).length > 0;
  }

  /** Whether it wrote a file afresh and deleted another of its kind, as in a rename, whose lines no call shows. */
  mayHaveRenamed({ path, lines }: Edit): boolean {
    const deleted = this.#calls
      .flatMap(({ args }) => textsIn(args))
      .flatMap((text) => [...text.matchAll(DELETES)]);
    return lines.every(({ sign }) => sign === "+") && deleted.some(([said]) => said.includes(extname(path)));
  }

  editsTo(path: string): Edit[] {
    return finishedEdits(this.#calls).filter(
      (edit) => editedPath(this.session, this.#step.root, edit.path) === path,
    );
  }

  /** Without formatting: all that it removed from any file and, before a whole file is written, all that the session had seen of it. */
  knownBefore({ call, path, isWhole }: Edit): string {
    const { tree } = this.session;
    const removed = finishedEdits(this.#calls).flatMap(({ lines }) =>
      lines.filter(({ sign }) => sign === "-"),
    );
    const earlier = isWhole ? callsIn(tree.entries(tree.path(call.entryId))) : [];
    const seen = earlier.filter((each) => each.result && mentions(each, path) && editsOf(each).length === 0);
    const texts = [...removed.map(({ text }) => text), ...seen.map(({ result }) => result?.text ?? "")];
    // Agents number the lines that they read.
    return bareOf(texts.join("\n").replace(/^\s*\d+[\t→]/gm, ""));
  }

  /** By the file's name alone, since a turn from another machine spells its folder differently. */
  #editsNear(path: string): Edit[] {
    return this.#edits.filter((edit) => nameOf(edit.path) === nameOf(path));
  }

  #typedIn(path: string): (line: Line) => boolean {
    const edits = this.#editsNear(path).map(({ lines, isWhole }) => ({
      lines: lines.filter(({ sign }) => sign !== "-"),
      isWhole,
    }));
    const written = edits.flatMap(({ lines }) => lines.map(({ text }) => bareOf(text)));
    const [whole, joined] = [new Set(written), written.join("")];
    // An edit may begin and end inside a line.
    const pieces = edits
      .flatMap(({ lines, isWhole }) => (isWhole ? [] : [lines[0], lines.at(-1)]))
      .flatMap((line) => (line?.sign === "+" && /\w/.test(line.text) ? bareOf(line.text) : []));
    const commands = unquoted(this.#commands.flatMap(({ args }) => textsIn(args)).join("\n"));
    return ({ bare, key }) =>
      whole.has(bare) ||
      joined.includes(bare) ||
      pieces.some((piece) => bare.includes(piece)) ||
      commands.includes(unquoted(key));
  }
}

const unquoted = (text: string): string => text.replace(/[\s"'`\\]+/g, "");
const nameOf = (path: string): string => basename(path.replaceAll("\\", "/"));

function mentions({ args }: Call, path: string): boolean {
  return textsIn(args).some((text) => text.includes(nameOf(path)));
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Opens each session, and reads each turn, once. */
export class TurnRecords {
  readonly #store: SessionStore;
  readonly #sessions = new Map<string, { session: SessionManager; turns: Map<string, string[]> }>();
  readonly #records = new Map<PlacedStep, TurnRecord>();

  constructor(store: SessionStore) {
    this.#store = store;
  }

  of(step: PlacedStep): TurnRecord {
    const { path } = step.session;
    let opened = this.#sessions.get(path);
    if (!opened) {
      const session = SessionManager.open(path, this.#store.options);
      opened = { session, turns: entriesByPrompt(session.tree) };
      this.#sessions.set(path, opened);
    }
    const record =
      this.#records.get(step) ?? new TurnRecord(step, opened.session, opened.turns.get(step.entryId) ?? []);
    this.#records.set(step, record);
    return record;
  }
}
