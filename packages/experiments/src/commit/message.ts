import { OffshootError } from "@offshoot/session-format";
import { oneLine } from "@offshoot/session-format/internal";
import { counted } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import type { Credits } from "./credits.ts";
import { quoterFor } from "./quotes.ts";

const TRAILER = "Offshoot-Session";
const WIDTH = 72;
const PROMPT_CHARACTERS = 400;
const PROMPTS_LISTED = 20;
const TRAILER_LINE = /^[A-Za-z][\w-]*: \S/;

/** The message that was given, or else a draft from the prompts; with the trailers. */
export async function messageOf(
  session: SessionManager,
  { prompts, sessionIds }: Credits,
  files: readonly { path: string }[],
  { message, signal }: { message?: string; signal?: AbortSignal },
): Promise<string> {
  if (message !== undefined) return withTrailers(message, sessionIds);
  const { quote } = await quoterFor(
    session,
    prompts.map((prompt) => prompt.session),
    signal,
  );
  const asked = [...new Set(prompts.map((prompt) => quote(prompt).trim()))].filter(Boolean);
  const changed = files.length === 1 ? (files[0]?.path ?? "") : counted(files.length, "file");
  const subject = subjectOf(asked[0] ?? `Change ${changed}`);
  const isSaid = asked.every((text) => text.replace(/\.$/, "") === subject);
  const listed = asked.slice(0, PROMPTS_LISTED).map((text) => bullet(oneLine(text, PROMPT_CHARACTERS)));
  if (asked.length > listed.length) listed.push(`- and ${asked.length - listed.length} more`);
  return withTrailers(isSaid ? subject : `${subject}\n\nPrompts:\n${listed.join("\n")}`, sessionIds);
}

/** A text's first sentence, as short as a commit's subject. */
export function subjectOf(text: string): string {
  // With some settings, git drops a line that starts with "#".
  const line = oneLine(text.replace(/^[#\s]+/, "").split("\n", 1)[0] ?? "", 4 * WIDTH);
  const sentence = (/^.{20,}?[.?!](?= \p{Lu})/u.exec(line)?.[0] ?? line).replace(/(?<=[^.\s])\.$/, "");
  if (sentence.length <= WIDTH) return sentence || "Change the files";
  return `${sentence.slice(0, WIDTH).replace(/ \S{0,30}$|.$/u, "")}…`;
}

export function requireMessage(message: string | undefined): void {
  if (message === undefined) return;
  const isEmpty = message.split("\n").every((line) => !line.trim() || line.startsWith(`${TRAILER}:`));
  if (isEmpty || message.includes("\0"))
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `The message ${isEmpty ? "is empty" : "holds a NUL character"}, so nothing was done. Write one, or give none to have it drafted.`,
    );
}

export function trailerOf(sessionId: string): string {
  return `${TRAILER}: ${sessionId}`;
}

/** Adds each session's trailer to any that the message ends with, since git reads only its last paragraph. */
export function withTrailers(message: string, sessionIds: Iterable<string>): string {
  const paragraphs = message
    .replaceAll("\r\n", "\n")
    .trim()
    .split(/\n\s*\n/);
  const last = paragraphs.length > 1 ? (paragraphs.at(-1)?.split("\n") ?? []) : [];
  const present = last.every((line) => TRAILER_LINE.test(line)) ? last : [];
  const missing = [...sessionIds].map(trailerOf).filter((line) => !present.includes(line));
  return `${[message.trim(), ...(present.length > 0 ? [] : [""]), ...missing].join("\n").trimEnd()}\n`;
}

function bullet(text: string): string {
  const lines = ["-"];
  for (const word of text.split(" ")) {
    const line = lines.at(-1) ?? "";
    if (line.length > 1 && line.length + 1 + word.length > WIDTH) lines.push(`  ${word}`);
    else lines[lines.length - 1] = `${line} ${word}`;
  }
  return lines.join("\n");
}
