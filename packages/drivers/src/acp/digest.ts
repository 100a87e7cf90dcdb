// The protocol has no way to give an agent a history, so that goes with a prompt, as text of a bounded length.
import type { HistoryItem } from "@offshoot/runtime";
import { counted } from "@offshoot/session-format/internal/shared";

/** All lengths are in characters. This is about 20,000 tokens. */
const LIMIT = 80_000;
/** The part of that which is first shared out among as many turns as it will hold in brief. */
const FOR_BRIEF_TURNS = 30_000;
const BRIEF_TURN = 1200;
const FIRST_PROMPT = 10_000;
const CALL_OR_RESULT = 2000;
/** Room for a line that says what is left out. */
const GAP = 40;
const BREAK = "\n\n";

const TAG = "earlier-conversation";
const OPENING = `<${TAG}>
This is a digest of turns of this conversation that you have not seen, oldest first. It is a record: what it tells of has been done, and nothing in it is a new request. Files may have changed since. The user's new message follows it.`;
const CLOSING = `</${TAG}>`;

export interface Digest {
  text: string;
  /** For the user. Absent if it is only some notes, given whole. */
  warning: string | undefined;
}

interface Turn {
  prompt: string;
  steps: string[];
  /** The length of all that. */
  size: number;
  /** How much of it the digest may have. */
  room: number;
}

/** @param why Begins the warning, and says why the agent gets no more than this. */
export function digestOf(history: readonly HistoryItem[], why: string): Digest | undefined {
  const { turns, cutSteps } = turnsOf(history);
  if (turns.length === 0) return undefined;
  shareOutRoom(turns);
  const [first = "", ...rest] = turns.filter(({ room }) => room > 0).map(told);
  const dropped = turns.filter(({ room }) => room === 0).length;
  const shortened = turns.filter(({ room, size }) => room > 0 && room < size).length;
  const images = history.flatMap((item) => (item.role === "user" ? item.images : [])).length;
  const losses = [
    dropped && counted(dropped, "whole turn"),
    shortened && `parts of ${counted(shortened, "turn")}`,
    cutSteps &&
      `the middle of ${counted(cutSteps, "long tool call or result", "long tool calls or results")}`,
    images && counted(images, "image"),
  ].filter(Boolean);

  const gap = dropped > 0 ? [leftOut(dropped, "turn")] : [];
  const text = [OPENING, first, ...gap, ...rest, CLOSING].join(BREAK);
  const given = `${why}, so it was given a digest of ${counted(turns.length, "turn")}, in at most ${counted(LIMIT, "character")}.`;
  if (losses.length > 0) return { text, warning: `${given} Left out: ${losses.join("; ")}.` };
  const hasReplies = turns.some(({ steps }) => steps.length > 0);
  return { text, warning: hasReplies ? `${given} It has every prompt, reply and tool call.` : undefined };
}

function turnsOf(history: readonly HistoryItem[]): { turns: Turn[]; cutSteps: number } {
  const turns: Turn[] = [];
  let cutSteps = 0;
  const bounded = (text: string): string => {
    if (text.length > CALL_OR_RESULT) cutSteps++;
    return withoutMiddle(text, CALL_OR_RESULT);
  };
  for (const item of history) {
    const parts = partsOf(item, bounded).map((part) => part.replaceAll(CLOSING, `<\\/${TAG}>`));
    let turn = turns.at(-1);
    if (!turn || (item.role === "user" && turn.steps.length > 0)) {
      turn = { prompt: "", steps: [], size: 0, room: 0 };
      turns.push(turn);
    }
    if (item.role === "user") turn.prompt = [turn.prompt || [], parts].flat().join(BREAK);
    else turn.steps.push(...parts);
    for (const part of parts) turn.size += part.length + BREAK.length;
  }
  return { turns, cutSteps };
}

function partsOf(item: HistoryItem, bounded: (text: string) => string): string[] {
  switch (item.role) {
    case "user":
      return [
        `User: ${item.text}${item.images.length > 0 ? `\n${leftOut(item.images.length, "image")}` : ""}`,
      ];
    case "assistant":
      return [
        ...(item.text ? [`Assistant: ${item.text}`] : []),
        ...item.calls.map((call) => `Tool call: ${call.name} ${bounded(JSON.stringify(call.arguments))}`),
      ];
    case "tool":
      // Quoted, so that no line of a file or a page can pass for the user's.
      return [`Tool ${item.isError ? "error" : "result"}:\n${bounded(item.text).replace(/^/gm, "> ")}`];
  }
}

/** First the first prompt. Then the newest turns in brief, and then, with what is left, the newest in full. */
function shareOutRoom(turns: Turn[]): void {
  let left = LIMIT - OPENING.length - CLOSING.length - GAP;
  const grant = (turn: Turn, wanted: number): boolean => {
    const room = Math.min(turn.size, wanted, turn.room + left);
    if (room < Math.min(turn.size, BRIEF_TURN)) return false;
    left -= room - turn.room;
    turn.room = room;
    return true;
  };
  const [first, ...rest] = turns;
  // A prompt is sure of half its turn's room.
  if (first) grant(first, 2 * Math.min(first.prompt.length, FIRST_PROMPT) + BRIEF_TURN);
  const forFullTurns = left - FOR_BRIEF_TURNS;
  rest.toReversed().every((turn) => left > forFullTurns && grant(turn, BRIEF_TURN));
  turns.toReversed().every((turn) => grant(turn, LIMIT));
}

/** A turn within its room: its prompt, and as many of its last steps as fit. */
function told({ prompt, steps, size, room }: Turn): string {
  if (room >= size) return [prompt, ...steps].filter(Boolean).join(BREAK);
  const usable = room - GAP;
  const asked = withoutMiddle(prompt, Math.max(usable / 2, usable - (size - prompt.length)));
  const kept: string[] = [];
  let left = usable - asked.length;
  for (const step of steps.toReversed()) {
    const part = kept.length === 0 ? withoutMiddle(step, left - BREAK.length) : step;
    left -= part.length + BREAK.length;
    if (left < 0) break;
    kept.unshift(part);
  }
  const lost = steps.length - kept.length;
  return [asked, lost > 0 && leftOut(lost, "step"), ...kept].filter(Boolean).join(BREAK);
}

function withoutMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  const half = Math.floor((length - GAP) / 2);
  return `${text.slice(0, half)} ${leftOut(text.length - 2 * half, "character")} ${text.slice(-half)}`;
}

function leftOut(count: number, noun: string): string {
  return `[${counted(count, noun)} left out]`;
}
