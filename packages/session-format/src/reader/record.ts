import type { EntryKind } from "../entry-kind.ts";
import { OWN_ENTRIES } from "../schema/own-entries.ts";
import type { UsageTotals } from "../usage.ts";
import { numberOf, opener, wordOf } from "./field-values.ts";
import { Field, JsonScanner } from "./json-scanner.ts";

const KIND_BY_CUSTOM_TYPE = new Map<string, EntryKind>([
  [OWN_ENTRIES.checkpoint.customType, "checkpoint"],
  [OWN_ENTRIES.selections.customType, "selections"],
]);
const CUSTOM_TYPES = [...KIND_BY_CUSTOM_TYPE.keys()];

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

/** JSON types by their first character. An absent value counts as null. */
const STRING = '"';
const ARRAY = "[";
const NULL = "n";
const TRUE = "t";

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
  readonly summary = new Field("summary");
  readonly provider = new Field("provider");
  readonly modelId = new Field("modelId");
  readonly thinkingLevel = new Field("thinkingLevel");
  readonly model = new Field("model");
  readonly tokensBefore = new Field("tokensBefore");
  readonly #costUnknown = new Field("costUnknown");
  readonly #label = new Field("label");
  readonly #name = new Field("name");
  readonly #newContent = new Field("content");
  readonly #replacement = new Field("replacement", [this.#newContent]);
  readonly #messageUsage = new UsageFields();
  readonly #entryUsage = new UsageFields();
  readonly root = new Field("record", [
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
    this.summary,
    this.provider,
    this.modelId,
    this.thinkingLevel,
    this.model,
    this.tokensBefore,
    new Field("offshoot", [this.#costUnknown]),
    this.#label,
    this.#name,
    this.#replacement,
  ]);

  readonly json: JsonScanner = new JsonScanner(this.root);

  get bytes(): Uint8Array {
    return this.json.bytes;
  }

  /** The end of the JSON object at `start`, or a negative result as from `JsonScanner`. */
  scan(start: number): number {
    return this.json.scanObject(start);
  }

  typeName(): string | undefined {
    return wordOf(this.bytes, this.type, TYPES);
  }

  kind(type: string): EntryKind {
    if (type === "message")
      return KIND_BY_ROLE.get(wordOf(this.bytes, this.role, ROLES) ?? "") ?? "customMessage";
    if (type !== "custom") return KIND_BY_TYPE.get(type) ?? "other";
    return KIND_BY_CUSTOM_TYPE.get(wordOf(this.bytes, this.#customType, CUSTOM_TYPES) ?? "") ?? "other";
  }

  /**
   * The key of a field without which this entry means nothing, if one is missing. This asks less than the
   * schemas do: pi validates nothing, and an entry that it can use must never be dropped for an odd field.
   */
  missingEssential(type: string, kind: EntryKind): string | undefined {
    switch (type) {
      case "message":
        if (this.#unless(this.role, STRING)) return "message";
        return kind === "customMessage" ? undefined : this.#unless(this.#content, ARRAY + STRING + NULL);
      case "compaction":
        return this.#unless(this.summary, STRING);
      case "branch_summary":
        return this.#unless(this.summary, STRING + NULL);
      case "context_edit":
        if (opener(this.bytes, this.#replacement) === NULL) return this.#unless(this.targetId, STRING);
        return this.#unless(this.targetId, STRING) ?? this.#unless(this.#newContent, ARRAY + STRING);
      case "model_change":
        return this.#unless(this.provider, STRING) ?? this.#unless(this.modelId, STRING);
      case "thinking_level_change":
        return this.#unless(this.thinkingLevel, STRING);
      case "label":
        return this.#unless(this.targetId, STRING) ?? this.#unless(this.#label, STRING + NULL);
      case "session_info":
        return this.#unless(this.#name, STRING + NULL);
      default:
        return undefined;
    }
  }

  /** Whether this has the marks of a whole entry, and is not merely an object from inside one. */
  looksLikeEntry(needsLinks: boolean): boolean {
    const type = this.typeName();
    if (type === undefined || opener(this.bytes, this.timestamp) !== STRING) return false;
    if (type === "session") return this.id.found;
    return (this.id.found && this.parentId.found) || (!needsLinks && TYPES.includes(type));
  }

  usage(type: string): UsageTotals | undefined {
    const billed =
      type === "usage" || type === "model_usage" || type === "compaction" || type === "branch_summary";
    const fields = billed ? this.#entryUsage : type === "message" ? this.#messageUsage : undefined;
    if (!fields?.root.found) return undefined;
    const input = numberOf(this.bytes, fields.input);
    const output = numberOf(this.bytes, fields.output);
    const cacheRead = numberOf(this.bytes, fields.cacheRead);
    const cacheWrite = numberOf(this.bytes, fields.cacheWrite);
    const tokens = input + output + cacheRead + cacheWrite;
    const usage: UsageTotals = {
      input,
      output,
      cacheRead,
      cacheWrite,
      tokens,
      cost: numberOf(this.bytes, fields.cost),
    };
    if (opener(this.bytes, this.#costUnknown) === TRUE) usage.costUnknown = true;
    return usage;
  }

  #unless(field: Field, types: string): string | undefined {
    return types.includes(opener(this.bytes, field) || NULL) ? undefined : field.key;
  }
}

const NO_TEXT = new Uint8Array();
const spareScanners: RecordScanner[] = [];

/** Lends a scanner that holds a copy of `text`. Scanners are reused, since each has memory of its own. */
export function withRecords<Result>(text: Uint8Array, use: (record: RecordScanner) => Result): Result {
  const record = spareScanners.pop() ?? new RecordScanner();
  try {
    record.json.load(text);
    return use(record);
  } finally {
    record.json.load(NO_TEXT);
    spareScanners.push(record);
  }
}
