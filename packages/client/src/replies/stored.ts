// Parts of a session's file. They are sent as they are stored, so only their outline is promised.
import type { AgentMessage, DiagnosticCode, ErrorCode, SessionEntry } from "@offshoot/session-format";
import * as z from "zod";

/** A schema that checks less than its type says, for values that other programs and later releases add to. */
function outline<Value>(schema: z.ZodType): z.ZodType<Value> {
  return schema as z.ZodType<Value>;
}

export const entrySchema = outline<SessionEntry>(
  z.looseObject({ type: z.string(), id: z.string(), parentId: z.string().nullable() }),
);
export const messageSchema = outline<AgentMessage>(z.looseObject({ role: z.string() }));
export const errorCodeSchema = outline<ErrorCode>(z.string());

export const diagnosticSchema = z.object({
  code: outline<DiagnosticCode>(z.string()),
  line: z.number(),
  message: z.string(),
});

export const usageTotalsSchema = z.object({
  input: z.number(),
  output: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
  tokens: z.number(),
  /** In US dollars. */
  cost: z.number(),
  /** Set if the cost of some reply is not known, so that the true cost may be more. */
  costUnknown: z.boolean().optional(),
});

export const modelNameSchema = z.object({ provider: z.string(), modelId: z.string() });
