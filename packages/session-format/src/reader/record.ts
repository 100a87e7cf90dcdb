import type { EntryKind } from "../entry-kind.ts";
import { SELECTIONS_TYPE } from "../schema/selections.ts";
import type { UsageTotals } from "../usage.ts";
import { numberOf, opener, wordOf } from "./field-values.ts";
import { Field, JsonScanner } from "./json-scanner.ts";

const KIND_BY_ROLE = new Map<string, EntryKind>([
  ["toolResult", "toolResult"],
  ["assistant", "assistant"],
  ["user", "user"],
  ["system", "system"],
  ["bashExecution", "shell"],
]);

const KIND_BY_TYPE = new Map<string, EntryKind>([
  ["custom_message", "customMessage"],
  ["compaction", "compaction"],
  ["branch_summary", "branchSummary"],
  ["context_edit", "contextEdit"],
  ["model_change", "modelChange"],
  ["thinking_level_change", "thinkingLevelChange"],
  ["label", "label"],
  ["session_info", "sessionInfo"],
  ["git_state", "gitState"],
]);

const ROLES = [...KIND_BY_ROLE.keys()];
const TYPES = ["message", "custom", "usage", ...KIND_BY_TYPE.keys()];

class UsageFields {
  readonly input = new Field("input");
  readonly output = new Field("output");
  readonly cacheRead = new Field("cacheRead");
  readonly cacheWrite = new Field("cacheWrite");
  readonly cost = new Field("total");
  readonly root = new Field("usage", [
    this.input,
    this.output,
    this.cacheRead,
    this.cacheWrite,
    new Field("cost", [this.cost]),
  ]);
}

/** A window on one record at a time: `scan` moves it, and the rest describes what it last passed over. */
export class RecordScanner {
  readonly json: JsonScanner;
  readonly bytes: Uint8Array;

  readonly type = new Field("type");
  readonly id = new Field("id");
  readonly parentId = new Field("parentId");
  readonly timestamp = new Field("timestamp");
  readonly role = new Field("role");
  readonly targetId = new Field("targetId");
  readonly firstKeptEntryId = new Field("firstKeptEntryId");
  readonly firstKeptEntryIndex = new Field("firstKeptEntryIndex");
  readonly #content = new Field("content");
  readonly #customType = new Field("customType");
  readonly #messageUsage = new UsageFields();
  readonly #entryUsage = new UsageFields();
  readonly root = new Field("", [
    this.type,
    this.id,
    this.parentId,
    this.timestamp,
    new Field("message", [this.role, this.#content, this.#messageUsage.root]),
    this.#customType,
    this.#entryUsage.root,
    this.targetId,
    this.firstKeptEntryId,
    this.firstKeptEntryIndex,
  ]);

  constructor(bytes: Uint8Array) {
    this.json = new JsonScanner(bytes);
    this.bytes = bytes;
  }

  /** The end of the JSON object at `start`, or a negative result as from `JsonScanner`. */
  scan(start: number): number {
    return this.json.scanObject(start, this.root);
  }

  typeName(): string | undefined {
    return wordOf(this.bytes, this.type, TYPES);
  }

  /** Undefined for a message entry that holds no usable message. */
  kind(type: string): EntryKind | undefined {
    if (type === "custom")
      return wordOf(this.bytes, this.#customType, [SELECTIONS_TYPE]) === SELECTIONS_TYPE
        ? "selections"
        : "other";
    if (type !== "message") return KIND_BY_TYPE.get(type) ?? "other";
    const role = wordOf(this.bytes, this.role, ROLES);
    if (role === undefined) return undefined;
    const kind = KIND_BY_ROLE.get(role);
    if (kind === undefined) return "customMessage";
    const content = opener(this.bytes, this.#content);
    return content === "[" || content === '"' || content === "n" || content === "" ? kind : undefined;
  }

  /** Whether this has the marks of a whole entry, and is not merely an object from inside one. */
  looksLikeEntry(needsLinks: boolean): boolean {
    const type = this.typeName();
    if (type === undefined || opener(this.bytes, this.timestamp) !== '"') return false;
    if (type === "session") return this.id.found;
    return (this.id.found && this.parentId.found) || (!needsLinks && TYPES.includes(type));
  }

  usage(type: string): UsageTotals | undefined {
    const billed = type === "usage" || type === "compaction" || type === "branch_summary";
    const fields = billed ? this.#entryUsage : type === "message" ? this.#messageUsage : undefined;
    if (!fields?.root.found) return undefined;
    const input = numberOf(this.bytes, fields.input);
    const output = numberOf(this.bytes, fields.output);
    const cacheRead = numberOf(this.bytes, fields.cacheRead);
    const cacheWrite = numberOf(this.bytes, fields.cacheWrite);
    const tokens = input + output + cacheRead + cacheWrite;
    return { input, output, cacheRead, cacheWrite, tokens, cost: numberOf(this.bytes, fields.cost) };
  }
}
