// How each agent shows that it has stopped work, when it calls no hook to say so.

import { join } from "node:path";
import { bestEffort, readJson } from "@offshoot/disk";
import type { JournalAgent } from "@offshoot/session-files/internal";
import * as z from "zod";
import { readRange } from "../read-range.ts";
import { MAIN, type WatchList, type Worker } from "./watch-list.ts";

const CHUNK_BYTES = 1024 * 1024;
const NEWLINE = 10;

const claudeStatusSchema = z.object({
  status: z.string(),
  statusUpdatedAt: z.number(),
  waitingFor: z.string().optional().catch(undefined),
});
/** With `shell`, only a background command is still running. */
const CLAUDE_AT_REST = ["idle", "shell"];
const CLAUDE_INTERRUPT = "[Request interrupted by user";
const CODEX_ENDS = ["task_complete", "turn_complete", "turn_aborted"];

/** The record that ends a turn. Its line holds one of `words`, so other lines need not be parsed. */
const LAST_RECORDS: Record<JournalAgent, { words: string[]; of(turnId: string): z.ZodType }> = {
  claude: {
    words: [CLAUDE_INTERRUPT],
    of: (turnId) =>
      z.object({
        promptId: z.literal(turnId),
        message: z.object({
          content: z.tuple([z.object({ text: z.string().startsWith(CLAUDE_INTERRUPT) })]),
        }),
      }),
  },
  codex: {
    words: CODEX_ENDS,
    of: (turnId) => z.object({ payload: z.object({ type: z.enum(CODEX_ENDS), turn_id: z.literal(turnId) }) }),
  },
};

/** What Claude Code says that it is doing, in a file of its own for each process. */
export function claudeStatusOf({
  workers,
  agentPid,
}: WatchList): { status: string; statusUpdatedAt: number; waitingFor?: string } | undefined {
  const [first] = Object.values(workers);
  return (
    first && readJson(join(first.transcript, "../../../sessions", `${agentPid}.json`), claudeStatusSchema)
  );
}

/** Follows the transcripts of a stretch's workers, from where each one's turn began. */
export class SignsOfAnEnd {
  readonly #agent: JournalAgent;
  readonly #read = new Map<string, { offset: number; hasEnded: boolean }>();

  constructor(agent: JournalAgent) {
    this.#agent = agent;
  }

  isOver(list: WatchList): boolean {
    const { workers, since } = list;
    const [all, main] = [Object.values(workers), workers[MAIN]];
    if (this.#agent === "codex") return all.every((worker) => this.hasEnded(worker));
    // An Escape before the reply begins leaves nothing in the transcript. Claude Code's status file shows it.
    const status = claudeStatusOf(list);
    // A status from before the stretch began is the idle time before its prompt.
    if (status && CLAUDE_AT_REST.includes(status.status) && (status.statusUpdatedAt > since || !main))
      return true;
    // Sub-agents in the background outlive an Escape, and keep the status busy.
    return main !== undefined && (all.length === 1 || !status) && this.hasEnded(main);
  }

  hasEnded({ transcript, turnId, offset }: Worker): boolean {
    const reading = this.#read.get(transcript + turnId) ?? { offset, hasEnded: false };
    this.#read.set(transcript + turnId, reading);
    const { words, of } = LAST_RECORDS[this.#agent];
    const isLast = (line: string): boolean =>
      words.some((word) => line.includes(word)) &&
      of(turnId).safeParse(bestEffort(() => JSON.parse(line))).success;
    while (!reading.hasEnded) {
      const bytes = readRange(transcript, reading.offset, CHUNK_BYTES);
      // A line that fills a whole chunk is not the short one that we look for.
      const whole = bytes.lastIndexOf(NEWLINE) + 1 || (bytes.length === CHUNK_BYTES ? CHUNK_BYTES : 0);
      if (whole === 0) break;
      reading.offset += whole;
      reading.hasEnded = bytes.toString("utf8", 0, whole).split("\n").some(isLast);
    }
    return reading.hasEnded;
  }
}
