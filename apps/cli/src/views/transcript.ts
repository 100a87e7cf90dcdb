import {
  type AgentMessage,
  type ContentBlock,
  checkpointOf,
  contentBlocks,
  contentText,
  type SessionEntry,
  type SessionTree,
  type Turn,
  turnNoteOf,
} from "@offshoot/session-format";
import { type DiffLine, diffLineText, diffOfCall } from "@offshoot/session-format/internal/diffs";
import { OWN_ENTRIES, subjectOf } from "@offshoot/session-format/internal/shared";
import { fit, screenWidth } from "../terminal/layout.ts";
import { safeLine, safeLines } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { count, size } from "./words.ts";

const EXCERPT_LINES = 4;
const DIFF_LINES = 12;
const NOTE_NAMES = new Map(
  Object.entries({ [OWN_ENTRIES.merge.customType]: "Merge", "claude-code": "Note", codex: "Note" }),
);

export interface TranscriptOptions {
  /** Do not shorten thinking and tool output. */
  full?: boolean;
}

/** Returns a function that renders one turn, so that a long branch is never in memory at once. */
export function turnView(tree: SessionTree, options: TranscriptOptions): (turn: Turn) => string[] {
  const labels = tree.labels();
  const selections = tree.selections();
  return (turn) =>
    tree.entries(turn.entryIds).flatMap((entry) => {
      const label = labels.get(entry.id);
      const isPrompt = entry.id === turn.promptId;
      const { driver } = turnNoteOf(entry);
      const tags = [
        isPrompt && style.green(`@${turn.number}`),
        driver && style.dim(`to ${safeLine(driver)}`),
        style.yellow(safeLine(entry.id)),
        label && style.magenta(`[${safeLine(label)}]`),
      ];
      const ranges = (selections.get(entry.id) ?? []).map(({ path, startLine, endLine }) =>
        style.dim(`  selected ${safeLine(path)}:${startLine}-${endLine}`),
      );
      const lines = entryLines(entry, tags.filter(Boolean).join(" "), options);
      return lines.length > 0 ? [...lines, ...ranges, ""] : [];
    });
}

export function contextView(messages: readonly AgentMessage[], options: TranscriptOptions): string[] {
  return messages.flatMap((message) => [...messageLines(message, "", options), ""]);
}

function entryLines(entry: SessionEntry, tags: string, options: TranscriptOptions): string[] {
  const note = (text: string): string[] => [`${style.dim(`· ${safeLine(text)}`)} ${tags}`];
  const { phase, changed, missing } = checkpointOf(entry) ?? {};
  if (phase === "end" && changed !== 0)
    return note(
      changed
        ? `${count(changed, "file")} changed`
        : `no checkpoint: ${missing ?? "none from the start of the turn"}`,
    );
  switch (entry.type) {
    case "message":
      return entry.message.role === "system" && !options.full
        ? []
        : messageLines(entry.message, tags, options, turnNoteOf(entry).author?.name);
    case "custom_message":
      if (entry.display === false && !options.full) return [];
      return messageLines(
        { role: "custom", customType: entry.customType, content: entry.content ?? "" },
        tags,
        options,
      );
    case "compaction":
      return messageLines({ role: "compactionSummary", summary: entry.summary }, tags, options);
    case "branch_summary":
      return messageLines({ role: "branchSummary", summary: entry.summary }, tags, options);
    case "model_change":
      return note(`model: ${entry.provider}/${entry.modelId}`);
    case "thinking_level_change":
      return note(`thinking: ${entry.thinkingLevel}`);
    case "context_edit":
      return note(
        `${entry.targetId} is ${entry.replacement ? "replaced in" : "left out of"} the model's context`,
      );
    default:
      return [];
  }
}

/** Reading does not check the fields inside a message, so each is taken as unknown here. */
function messageLines(
  message: AgentMessage,
  tags: string,
  options: TranscriptOptions,
  author = "You",
): string[] {
  const heading = (who: string, detail?: unknown): string =>
    [who, style.dim(safeLine(contentText(detail))), tags].filter(Boolean).join(" ");
  const blocks = (): string[] =>
    contentBlocks(message.content).flatMap((block) => blockLines(block, options));
  switch (message.role) {
    case "user":
      return [heading(style.bold(style.green(safeLine(author)))), ...blocks()];
    case "assistant": {
      const failure = message.stopReason === "aborted" ? "aborted" : contentText(message.errorMessage);
      return [
        heading(style.bold(style.cyan("Agent")), message.model),
        ...blocks(),
        ...indent(failure).map(style.red),
      ];
    }
    case "toolResult": {
      const images = contentBlocks(message.content).filter((block) => block.type === "image");
      const who = message.isError ? style.red("Tool error") : style.bold("Tool");
      return [
        heading(who, message.toolName),
        ...excerpt(message.content, options),
        ...images.flatMap((image) => blockLines(image, options)),
      ];
    }
    case "bashExecution": {
      const outcome = message.cancelled
        ? "cancelled"
        : message.exitCode
          ? `exit ${Number(message.exitCode)}`
          : "";
      return [
        heading(style.bold("Shell"), outcome),
        ...indent(`$ ${contentText(message.command)}`),
        ...excerpt(message.output, options),
      ];
    }
    case "compactionSummary":
      return [heading(style.magenta("Compaction")), ...excerpt(message.summary, options)];
    case "branchSummary":
      return [heading(style.magenta("Summary of another branch")), ...excerpt(message.summary, options)];
    case "system":
      return [
        heading(style.bold("System")),
        ...excerpt(
          [message.content, ...Object.values(message.sections ?? {})].map(contentText).join("\n"),
          options,
        ),
      ];
    default:
      return [
        heading(
          style.bold(NOTE_NAMES.get(message.customType) ?? "Extension"),
          message.customType ?? message.role,
        ),
        ...blocks(),
      ];
  }
}

function blockLines(block: ContentBlock, options: TranscriptOptions): string[] {
  switch (block.type) {
    case "text":
      return indent(block.text);
    case "thinking":
      return excerpt(block.thinking && `(thinking) ${block.thinking}`, options);
    case "image":
      return [
        style.dim(`  [image: ${safeLine(block.mimeType)}, ${size(Math.floor(block.data.length * 0.75))}]`),
      ];
    case "toolCall": {
      const call = options.full
        ? safeLine(`${block.name} ${JSON.stringify(block.arguments ?? {})}`)
        : fit(callGist(block.name, block.arguments), screenWidth() - 4);
      const diff = diffOfCall(block.name, block.arguments) ?? [];
      return [`  ${style.cyan("→")} ${call}`, ...diffExcerpt(diff, options)];
    }
  }
}

function diffExcerpt(diff: readonly DiffLine[], { full }: TranscriptOptions): string[] {
  const shown = full || diff.length <= DIFF_LINES + 1 ? diff : diff.slice(0, DIFF_LINES);
  const lines = shown.map((line) => {
    const paint = line.sign === "+" ? style.green : line.sign === "-" ? style.red : style.dim;
    const text = `    ${safeLines(diffLineText(line)).join(" ")}`;
    return paint(full ? text : fit(text, screenWidth()));
  });
  const more = diff.length - shown.length;
  return more > 0 ? [...lines, style.dim(`    … ${more} more lines`)] : lines;
}

/** A tool's name with what the call is about, or else all its arguments. */
export function callGist(name: string, args: Record<string, unknown> = {}): string {
  return `${name} ${subjectOf(args)?.text ?? JSON.stringify(args)}`;
}

function indent(text: string): string[] {
  return text.trim() ? safeLines(text.replace(/^\n+/, "").trimEnd()).map((line) => line && `  ${line}`) : [];
}

function excerpt(content: unknown, { full }: TranscriptOptions): string[] {
  const lines = indent(contentText(content));
  if (full) return lines.map(style.dim);
  const shown = lines
    .slice(0, lines.length > EXCERPT_LINES + 1 ? EXCERPT_LINES : undefined)
    .map((line) => fit(line, screenWidth()));
  return [
    ...shown,
    ...(shown.length < lines.length ? [`  … ${lines.length - shown.length} more lines`] : []),
  ].map(style.dim);
}
