// What Claude Code gave the model from outside the conversation: files named with @, and output too long to send.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { bestEffort, look } from "@offshoot/disk";
import type { ContentBlock } from "@offshoot/session-format";
import { imageBlock, textBlock } from "../blocks.ts";
import { anything, fields, list, part, text } from "../fields.ts";
import type { Findings } from "../findings.ts";
import type { ClaudeRecord } from "./schema.ts";

const MOST_SPILLED_BYTES = 16 * 1024 * 1024;
const FILE_TYPES = ["file", "directory", "selected_lines_in_ide", "mcp_resource", "pdf_reference"];
const SPILLED =
  /^(?:<persisted-output>\n|Error: result \().{0,200}?saved to:? (.{1,1000}?tool-results[/\\]([\w.-]+\.\w+))/;

const readContent = fields({
  file: part({ content: text, base64: text, type: text, cells: anything }),
  contents: list(fields({ text })),
});

export function isAttachedFile({ attachment }: ClaudeRecord): boolean {
  return FILE_TYPES.includes(attachment?.type ?? "");
}

export function attachedContent(
  { attachment }: ClaudeRecord,
  findings: Findings | undefined,
): ContentBlock[] {
  const { type, filename, path, uri, content } = attachment ?? {};
  const name = filename ?? path ?? uri ?? "a file";
  const { file, contents } = readContent(content);
  const image = imageBlock(file?.type, file?.base64);
  if (image) return [...textBlock(`The image ${name}:`), image];
  const words =
    typeof content === "string"
      ? content
      : (file?.content ??
        contents?.flatMap((each) => each.text ?? []).join("\n") ??
        (file?.cells === undefined ? undefined : bestEffort(() => JSON.stringify(file.cells))));
  const what =
    type === "directory"
      ? "The files in"
      : type === "selected_lines_in_ide"
        ? "Lines selected in"
        : "The contents of";
  if (words !== undefined) return textBlock(`${what} ${name}:\n${words}`);
  if (file?.base64) findings?.add("UNKNOWN_CONTENT", null, basename(name));
  return textBlock(`[Not imported: the contents of ${name}]`);
}

/**
 * The whole of a tool's output, if the model was sent only its start. It is looked for only beside the transcript,
 * whatever path the record names, so a transcript from someone else cannot bring in other files.
 */
export function spilledOutput(
  sent: string,
  transcript: string,
  sessionId: string | undefined,
  findings: Findings | undefined,
): string | undefined {
  const [, , name] = SPILLED.exec(sent) ?? [];
  if (!name) return undefined;
  const [above] = /^.*(?=[/\\]subagents[/\\])/.exec(transcript) ?? [];
  const folders = [
    above ?? transcript.replace(/\.jsonl$/, ""),
    join(dirname(transcript), (sessionId ?? "").replace(/[^\w-]/g, "_")),
  ];
  for (const folder of folders) {
    const path = join(folder, "tool-results", name);
    const whole = bestEffort(() => {
      const stats = look(dirname(path))?.isDirectory() ? look(path) : undefined;
      return stats?.isFile() && stats.size <= MOST_SPILLED_BYTES ? readFileSync(path, "utf8") : undefined;
    });
    if (whole) return whole;
  }
  findings?.add("MISSING_OUTPUT", null);
  return undefined;
}
