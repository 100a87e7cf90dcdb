// Cuts a history down to a number of tokens, giving up what matters least first.
import { contentText } from "@offshoot/session-format";
import { clip, oneLine } from "@offshoot/session-format/internal";
import { counted } from "@offshoot/session-format/internal/shared";
import { IMAGE_LEFT_OUT } from "./images.ts";
import type { Losses } from "./losses.ts";
import { callsOf, type Said, type Step, saidIn, text } from "./steps.ts";

/** Fewer than in prose or most code, so that a guess errs on the safe side. */
const BYTES_IN_A_TOKEN = 3;
const TOKENS_IN_AN_IMAGE = 2000;
/** A message's role, a call's id and the like. */
const TOKENS_AROUND = 20;
/** What is left of an old call's output, and of each of its arguments. */
const STUB_BYTES = 400;
const PROMPT_LINE = 300;
// Shares of the budget: the newest steps, which stay whole; the most for one text; and the list of dropped prompts.
const [NEWEST, LARGEST, DIGEST] = [1 / 3, 1 / 8, 1 / 8];

export function tokensIn(steps: readonly Step[]): number {
  let [bytes, tokens] = [0, 0];
  for (const step of steps) {
    if (step.kind === "shell") bytes += Buffer.byteLength(step.command);
    for (const call of callsOf(step)) bytes += Buffer.byteLength(JSON.stringify(call.arguments));
    for (const { content } of saidIn(step)) {
      tokens += TOKENS_AROUND;
      for (const piece of content)
        if (piece.type === "text") bytes += Buffer.byteLength(piece.text);
        else tokens += TOKENS_IN_AN_IMAGE;
    }
  }
  return tokens + Math.ceil(bytes / BYTES_IN_A_TOKEN);
}

export interface Fitted {
  /** Stands for the steps that were dropped, if any were. */
  digest?: Step;
  kept: Step[];
  /** The kept steps and calls that say less than they did. */
  shortened: Said[];
}

/** Shortens `steps` in place: huge outputs, then old calls, then huge messages. If that is not enough, the oldest go. */
export function fit(steps: readonly Step[], budget: number, losses: Losses): Fitted {
  const sizes = steps.map((step) => tokensIn([step]));
  let total = sizes.reduce((sum, size) => sum + size, 0);
  const changed = new Set<Said>();
  const shortenUpTo = (end: number, choose: (step: Step) => Said[], bytes: number): void => {
    for (const [index, step] of steps.slice(0, end).entries()) {
      if (total <= budget) return;
      for (const said of choose(step)) if (shorten(said, bytes)) changed.add(said);
      const size = tokensIn([step]);
      total += size - (sizes[index] ?? 0);
      sizes[index] = size;
    }
  };
  const outputsOf = (step: Step): Said[] => (step.kind === "shell" ? [step] : callsOf(step));
  const largest = budget * LARGEST * BYTES_IN_A_TOKEN;
  shortenUpTo(steps.length, outputsOf, largest);
  shortenUpTo(startOfNewest(sizes, budget * NEWEST), outputsOf, STUB_BYTES);
  shortenUpTo(steps.length, (step) => [step], largest);

  // The digest may hold an earlier summary, which is one more large text.
  const start = total <= budget ? 0 : startOfNewest(sizes, budget * (1 - DIGEST - LARGEST));
  const [dropped, kept] = [steps.slice(0, start), steps.slice(start)];
  const shortened = kept.flatMap(saidIn).filter((said) => changed.has(said));
  losses.add("dropped", dropped.length);
  losses.add("shortened", shortened.length);
  return { digest: digestOf(dropped, budget * DIGEST * BYTES_IN_A_TOKEN), kept, shortened };
}

/** Where the longest run of newest steps begins that has at most so many tokens. */
function startOfNewest(sizes: readonly number[], tokens: number): number {
  let left = tokens;
  return (
    sizes.findLastIndex((size) => {
      left -= size;
      return left < 0;
    }) + 1
  );
}

/** Returns whether there was anything to take away. */
function shorten(said: Said & { arguments?: unknown; command?: string }, bytes: number): boolean {
  let isChanged = false;
  const cut = (words: string): string => {
    const short = withoutMiddle(words, bytes);
    isChanged ||= short !== words;
    return short;
  };
  const images = said.content.filter(({ type }) => type === "image");
  const keptImages = images.slice(0, Math.floor(bytes / BYTES_IN_A_TOKEN / TOKENS_IN_AN_IMAGE));
  const lack = keptImages.length < images.length ? `\n${IMAGE_LEFT_OUT}` : "";
  const words = cut(contentText(said.content)) + lack;
  isChanged ||= lack !== "";
  if (isChanged) said.content = [...(words ? [text(words)] : []), ...keptImages];
  if (said.command) said.command = cut(said.command);
  if (said.arguments)
    said.arguments = JSON.parse(JSON.stringify(said.arguments), (_key, value: unknown) =>
      typeof value === "string" ? cut(value) : value,
    );
  return isChanged;
}

function withoutMiddle(words: string, bytes: number): string {
  const size = Buffer.byteLength(words);
  if (size <= bytes) return words;
  const gap = "\n[… shortened to fit the context window …]\n";
  const half = Math.max(1, Math.floor((((bytes - Buffer.byteLength(gap)) / size) * words.length) / 2));
  return (words.slice(0, half) + gap + words.slice(-half)).toWellFormed();
}

/** Any earlier summary, the first prompt, and as many of the last prompts as there is room for. No model is asked. */
function digestOf(dropped: readonly Step[], bytes: number): Step | undefined {
  const last = dropped.at(-1);
  if (!last) return undefined;
  const summary = dropped.findLast(({ kind }) => kind === "summary");
  const [first, ...rest] = dropped
    .filter(({ kind }) => kind === "prompt")
    .map(({ content }) => contentText(content));
  const opening = [
    ...(summary ? [contentText(summary.content), ""] : []),
    `${counted(dropped.length, "earlier message")} did not fit the context window. Look at the project's files for the work that they did.`,
    ...(first
      ? [
          "The user's prompts among them, oldest first and shortened:",
          `- ${clip(first, Math.floor(bytes / 12))}`,
        ]
      : []),
  ];
  const lines = rest.map((prompt) => `- ${oneLine(prompt, PROMPT_LINE)}`);
  const start = startOfNewest(
    lines.map((line) => Buffer.byteLength(line) + 1),
    bytes * 0.6,
  );
  const gap = start > 0 ? [`(${counted(start, "more prompt")})`] : [];
  const words = [...opening, ...gap, ...lines.slice(start)].join("\n");
  return { kind: "summary", entryId: last.entryId, time: last.time, content: [text(words)] };
}
