import { resolve } from "node:path";
import {
  imageContentSchema,
  OffshootError,
  positionSchema,
  type Selection,
  selectionSchema,
} from "@offshoot/session-format";
import { fenced, validate } from "@offshoot/session-format/internal/shared";
import { readLines } from "@offshoot/workspace";
import * as z from "zod";

const MAX_SELECTED_CHARACTERS = 1_000_000;

const placementSchema = z.object({
  /** Refuse with `STALE_LEAF` unless the cursor is here. */
  expectedLeafId: z.string().nullable().optional(),
  /** Go on from this point, and not from the cursor. If the work is refused, the cursor stays where it was. */
  from: z.object({ entryId: z.string(), position: positionSchema }).optional(),
});

/** Where in the session a prompt, a shell command or a compaction goes. */
export type Placement = z.infer<typeof placementSchema>;

export const wholePromptSchema = z.object({
  text: z.string(),
  images: z.array(imageContentSchema).default([]),
  /** Code to show the model with the prompt. Paths start from the session's working folder. */
  selections: z.array(selectionSchema).default([]),
  /** Change to these first, on the branch that the prompt goes to. A follow-up's apply from its own turn on. */
  model: z.string().optional(),
  thinkingLevel: z.string().optional(),
  /** How to answer when a driver's agent asks to do something. By default, as the runtime was told. */
  permissions: z.enum(["ask", "allow", "deny"]).optional(),
});

/** A prompt with all that was sent along with it. */
export type WholePrompt = z.infer<typeof wholePromptSchema>;

const promptOptionsSchema = placementSchema.extend({
  ...wholePromptSchema.omit({ text: true }).shape,
  /** How to queue the prompt if a turn is running. Without it, the prompt is refused then. */
  streamingBehavior: z.enum(["steer", "followUp"]).optional(),
  /** The name of the driver to run it. By default, the one that ran the branch's last turn. */
  driver: z.string().optional(),
});

export type PromptOptions = z.input<typeof promptOptionsSchema>;

export function parsePrompt(text: string, options: PromptOptions): z.output<typeof promptOptionsSchema> {
  const data = validate(promptOptionsSchema, options, "The prompt's options are not valid.");
  if (typeof text !== "string" || (text.trim() === "" && data.images.length === 0)) {
    throw new OffshootError("INVALID_ARGUMENT", "The prompt is empty. Give it some text or an image.");
  }
  return data;
}

/** Gives each selection its quote for the model: its lines as they are now, unless it has been quoted before. */
export function quoteSelections(cwd: string, selections: readonly Selection[]): Selection[] {
  const quoteOf = ({ path, startLine, endLine }: Selection): string => {
    const lines = readLines(resolve(cwd, path));
    if (startLine > lines.length)
      throw new OffshootError(
        "INVALID_ARGUMENT",
        `${path} ends at line ${lines.length}, so line ${startLine} cannot be selected.`,
      );
    const code = lines.slice(startLine - 1, endLine).join("\n");
    return `The user selected lines ${startLine} to ${Math.min(endLine, lines.length)} of ${path}:\n${fenced(code)}`;
  };
  const quoted = selections.map((each) => ({ ...each, quote: each.quote ?? quoteOf(each) }));
  if (quoted.reduce((sum, { quote }) => sum + quote.length, 0) > MAX_SELECTED_CHARACTERS) {
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `Selections may hold up to ${MAX_SELECTED_CHARACTERS.toLocaleString("en")} characters. Select less.`,
    );
  }
  return quoted;
}
