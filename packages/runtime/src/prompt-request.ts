import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { imageContentSchema, OffshootError, type Selection, selectionSchema } from "@offshoot/session-format";
import * as z from "zod";

const MAX_SELECTED_FILE_BYTES = 32 * 1024 * 1024;
const MAX_SELECTED_CHARACTERS = 1_000_000;

const promptOptionsSchema = z.object({
  images: z.array(imageContentSchema).default([]),
  /** Code to show the model with the prompt. Paths start from the session's working folder. */
  selections: z.array(selectionSchema).default([]),
  /** How to queue the prompt if a turn is running. Without it, the prompt is refused then. */
  streamingBehavior: z.enum(["steer", "followUp"]).optional(),
  /** Refuse the prompt with `STALE_LEAF` unless the cursor is here. */
  expectedLeafId: z.string().nullable().optional(),
});

export type PromptOptions = z.input<typeof promptOptionsSchema>;

export function parsePrompt(text: string, options: PromptOptions): z.output<typeof promptOptionsSchema> {
  const { data, error } = promptOptionsSchema.safeParse(options);
  if (error)
    throw new OffshootError("INVALID_ARGUMENT", "The prompt's options are not valid.", {
      detail: z.prettifyError(error),
    });
  if (typeof text !== "string" || (text.trim() === "" && data.images.length === 0)) {
    throw new OffshootError("INVALID_ARGUMENT", "The prompt is empty. Give it some text or an image.");
  }
  return data;
}

/** The selected lines as they are now, for the model. */
export function quoteSelections(cwd: string, selections: readonly Selection[]): string {
  const quoted = selections.map(({ path, startLine, endLine }) => {
    const lines = readText(resolve(cwd, path))
      .replace(/\r?\n$/, "")
      .split(/\r?\n/);
    if (startLine > lines.length)
      throw new OffshootError(
        "INVALID_ARGUMENT",
        `${path} ends at line ${lines.length}, so line ${startLine} cannot be selected.`,
      );
    const code = lines.slice(startLine - 1, endLine).join("\n");
    const longestTicks = (code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
    const fence = "`".repeat(longestTicks + 1);
    return `The user selected lines ${startLine} to ${Math.min(endLine, lines.length)} of ${path}:\n${fence}\n${code}\n${fence}`;
  });
  const text = quoted.join("\n\n");
  if (text.length > MAX_SELECTED_CHARACTERS) {
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `Selections may hold up to ${MAX_SELECTED_CHARACTERS.toLocaleString("en")} characters. Select less.`,
    );
  }
  return text;
}

function readText(path: string): string {
  let bytes: Buffer | undefined;
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= MAX_SELECTED_FILE_BYTES) bytes = readFileSync(path);
  } catch (cause) {
    throw new OffshootError("INVALID_ARGUMENT", `The selected file ${path} cannot be read. Check its path.`, {
      cause,
    });
  }
  const utf16 =
    bytes?.[0] === 0xff && bytes[1] === 0xfe
      ? "utf-16le"
      : bytes?.[0] === 0xfe && bytes[1] === 0xff
        ? "utf-16be"
        : undefined;
  const text = bytes && new TextDecoder(utf16).decode(bytes);
  if (text === undefined || text.includes("\0")) {
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `${path} is not a text file of up to ${MAX_SELECTED_FILE_BYTES / 2 ** 20} MiB, so it cannot be selected from.`,
    );
  }
  return text;
}
