import * as z from "zod";

export const requestSchema = z.object({
  model: z.string(),
  tools: z.array(z.unknown()).optional(),
  messages: z.array(
    z.object({
      role: z.string(),
      content: z.unknown().optional(),
      tool_call_id: z.string().optional(),
      tool_calls: z.array(z.object({ id: z.string() })).optional(),
    }),
  ),
});

export type ModelRequest = z.infer<typeof requestSchema>;

/** Whether each tool call is followed by its result, and each result follows its call. */
export function isPaired({ messages }: ModelRequest): boolean {
  let awaited = new Set<string>();
  for (const { role, tool_call_id, tool_calls = [] } of messages) {
    if (role === "tool" ? !awaited.delete(tool_call_id ?? "") : awaited.size > 0) return false;
    if (role === "assistant") awaited = new Set(tool_calls.map(({ id }) => id));
  }
  return awaited.size === 0;
}
