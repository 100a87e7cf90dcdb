// oh-my-pi is a fork of pi. Its files say that they are version 3, but differ from pi's in the ways that are read here.

import type { EntryKind } from "../entry-kind.ts";
import { opener, parseBytes, stringOf } from "./field-values.ts";
import type { Patch } from "./patch.ts";
import type { RecordScanner } from "./record.ts";

/** It keeps a large image in a file of its own, and leaves this in place of the data. */
export const BLOB_PREFIX = "blob:sha256:";
export const MISSING_BLOB = "[An image that oh-my-pi kept in a separate file, which was not found]";

/** The session's name, from the line that it puts before the header. Undefined for any other record. */
export function titleLineOf({ bytes, root, id }: RecordScanner): string | undefined {
  const { title } = Object(parseBytes(bytes, root.start, root.end));
  return !id.found && typeof title === "string" ? title : undefined;
}

/** What makes one of its entries into pi's equivalent, where the two differ. */
export function translationOf(
  record: RecordScanner,
  type: string,
): { kind: EntryKind; patch: Patch } | undefined {
  const { bytes } = record;
  if (type === "model_change" && !record.modelId.found) {
    const [, provider, modelId] = /^([^/]+)\/(.+)$/.exec(stringOf(bytes, record.model) ?? "") ?? [];
    return modelId ? { kind: "modelChange", patch: { provider, modelId } } : undefined;
  }
  if (type === "thinking_level_change" && opener(bytes, record.thinkingLevel) === "n")
    return { kind: "thinkingLevelChange", patch: { thinkingLevel: "off" } };
  // `/clear` is a compaction that keeps nothing.
  if (type === "reset_boundary")
    return {
      kind: "compaction",
      patch: { type: "compaction", summary: "The conversation was cleared here.", tokensBefore: 0 },
    };
  return undefined;
}
