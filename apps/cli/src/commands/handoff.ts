import { resolve } from "node:path";
import { AGENT_TITLES, type HandoffAgent } from "@offshoot/interop";
import { interop, perform } from "@offshoot/rpc/internal";
import { openAgentService } from "../support/agent-service.ts";
import { commandFor, type GlobalOptions, type PointOptions, pointOf } from "../support/context.ts";
import { openToCopy } from "../support/foreign.ts";
import { offerSetUp } from "../support/set-up.ts";
import { stopSignal } from "../support/signals.ts";
import { printNotes, printResult, warn } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { printSetUp } from "../terminal/set-up-progress.ts";
import { style } from "../terminal/style.ts";
import { draftLines } from "../views/draft.ts";
import { shortId } from "../views/words.ts";
import { worktreeLines } from "./fork.ts";

/** With more entries than this, the wait is noticed. */
const LONG_SESSION = 10_000;

interface HandoffCommandOptions extends GlobalOptions, PointOptions {
  agent: HandoffAgent;
  name?: string;
  cwd?: string;
  worktree?: boolean;
  setup?: string;
  trust?: boolean;
  maxTokens?: number;
}

export async function handoff(reference: string, options: HandoffCommandOptions): Promise<void> {
  const { agent, name, cwd, worktree, maxTokens } = options;
  const { session, warnings } = await openToCopy(reference, options);
  await using service = openAgentService(options);
  const where = { sessionId: service.adopt(session), ...pointOf(session, options) };
  const setup = await offerSetUp(service, where, options);
  if (worktree && !options.json) printNotes(["Copying the files…"]);
  else if (!options.json && session.getEntryCount() > LONG_SESSION) printNotes(["Writing the session…"]);
  const result = await perform(
    service,
    interop.handoff,
    {
      ...where,
      agent,
      name,
      cwd: cwd && resolve(cwd),
      worktree,
      setup,
      maxTokens,
    },
    { signal: stopSignal(), onProgress: printSetUp },
  );
  for (const note of [...result.notes, ...result.leftOut]) warn(note);
  printResult(options, { ...result, selectedText: result.selectedText ?? null, warnings }, () => [
    `Handed ${safeLine(shortId(session.getSessionId()))} to ${AGENT_TITLES[agent]} as ${style.cyan(result.sessionId)}`,
    `  ${style.bold(safeLine(result.name))}`,
    ...worktreeLines(result),
    "",
    ...draftLines(result),
    `Continue it:     ${result.command}`,
    `See its family:  ${commandFor("tree", result.sessionId, options)}`,
  ]);
}
