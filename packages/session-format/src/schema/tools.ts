import * as z from "zod";

/** A tool's exact name. pi would read a pattern, or a leading sign, as more than the one tool. */
export const toolNameSchema: z.ZodString = z.string().regex(/^\w[\w.:-]*$/, "Give a tool's exact name");

/** The tools that a session's agent gets: those of its own settings, those that only read, or those named. */
export type ToolChoice = "usual" | "read-only" | string[];

export const toolChoiceSchema: z.ZodType<ToolChoice, ToolChoice> = z.union([
  z.enum(["usual", "read-only"]),
  z.array(toolNameSchema),
]);
