import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { OffshootError } from "@offshoot/session-format";
import { type GlobalOptions, leafOf } from "../support/context.ts";
import { openToRead } from "../support/foreign.ts";
import { printJson, printLines } from "../terminal/output.ts";
import { noteStyle, style } from "../terminal/style.ts";
import { sessionHeading } from "../views/session-heading.ts";
import { type TranscriptOptions, turnView } from "../views/transcript.ts";
import { spent, tokens } from "../views/words.ts";

/** q, Escape, Ctrl-C and Ctrl-D. */
const STOP_KEYS = ["q", "\x1b", "\x03", "\x04"];

interface ReplayOptions extends GlobalOptions, TranscriptOptions {
  leaf?: string;
  from?: string;
  delay?: number;
}

export async function replay(reference: string, options: ReplayOptions): Promise<void> {
  const { session, warnings } = await openToRead(reference, options);
  const { tree } = session;
  const leafId = leafOf(session, options) ?? session.getLeafId();
  const all = tree.turns(leafId);
  const fromId = options.from === undefined ? undefined : tree.resolve(options.from, leafId);
  const start = fromId === undefined ? 0 : all.findIndex(({ entryIds }) => entryIds.includes(fromId));
  if (start < 0)
    throw new OffshootError(
      "INVALID_ENTRY",
      `Entry ${fromId} is not on this branch. Choose its branch with --leaf.`,
    );
  const turns = all.slice(start);

  if (options.json) {
    const played = turns.map(({ number, promptId, entryIds }) => ({
      number,
      promptId,
      entries: tree.entries(entryIds),
      usage: tree.usage(entryIds),
    }));
    printJson({
      sessionId: session.getSessionId(),
      leafId,
      turns: played,
      warnings,
    });
    return;
  }

  printLines(sessionHeading(session));
  const view = turnView(tree, options);
  const lastNumber = all.at(-1)?.number;
  for (const turn of turns) {
    printLines(view(turn));
    if (turn.number === 0) continue;
    const usage = tree.usage(turn.entryIds);
    printLines([
      style.dim(`── end of turn ${turn.number} of ${lastNumber} · ${tokens(usage.tokens)} · ${spent(usage)}`),
      "",
    ]);
    if (turn.number === lastNumber) return;
    if (options.delay !== undefined) await setTimeout(options.delay * 1000);
    else if (process.stdin.isTTY && process.stdout.isTTY && !(await askToGoOn())) return;
  }
}

async function askToGoOn(): Promise<boolean> {
  process.stdin.setRawMode(true).resume();
  process.stderr.write(noteStyle.dim("Press any key for the next turn, or q to stop."));
  const [key] = await once(process.stdin, "data");
  process.stdin.setRawMode(false).pause();
  process.stderr.write("\r\x1b[2K");
  return !STOP_KEYS.includes(String(key));
}
