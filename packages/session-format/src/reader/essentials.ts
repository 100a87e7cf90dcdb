import * as z from "zod";
import type { EntryKind } from "../entry-kind.ts";
import { parseBytes } from "./field-values.ts";
import type { RecordScanner } from "./record.ts";

const content = z.union([z.string(), z.array(z.unknown())]);

/**
 * What an entry must hold to mean anything. This asks less than the full schemas do: pi validates
 * nothing, and an entry that it can use must never be dropped for an odd field.
 */
const ESSENTIALS: Partial<Record<EntryKind, z.ZodType>> = {
  compaction: z.object({ summary: z.string() }),
  branchSummary: z.object({ summary: z.string().nullish() }),
  contextEdit: z.object({ targetId: z.string(), replacement: z.object({ content }).nullable() }),
  modelChange: z.object({ provider: z.string(), modelId: z.string() }),
  thinkingLevelChange: z.object({ thinkingLevel: z.string() }),
  label: z.object({ targetId: z.string(), label: z.string().nullish() }),
  sessionInfo: z.object({ name: z.string().nullish() }),
};

/** The name of an essential field that the scanned record lacks, if any. */
export function missingEssential(record: RecordScanner, kind: EntryKind): string | undefined {
  const result = ESSENTIALS[kind]?.safeParse(parseBytes(record.bytes, record.root.start, record.root.end));
  return result?.error?.issues[0]?.path.join(".");
}
