import type { BisectProgress } from "@offshoot/experiments";
import { experiments, perform } from "@offshoot/rpc/internal";
import { openAgentService } from "../support/agent-service.ts";
import { commandFor, type GlobalOptions, leafOf, openSession } from "../support/context.ts";
import { stopSignal } from "../support/signals.ts";
import { confirm } from "../terminal/ask.ts";
import { printNotes, printResult, warn } from "../terminal/output.ts";
import { noteStyle } from "../terminal/style.ts";
import { bisectionLines, stateName } from "../views/causes.ts";

interface BisectCommandOptions extends GlobalOptions {
  check: string;
  checkTimeout?: number;
  leaf?: string;
  from?: string;
  setup?: string;
  trust?: boolean;
}

export async function bisect(reference: string, options: BisectCommandOptions): Promise<void> {
  const { check, checkTimeout: timeoutSeconds, setup, from: fromId } = options;
  const session = openSession(reference, options);
  const leafId = leafOf(session, options);
  const onProgress = ({ next, remaining, setUp }: BisectProgress & { setUp?: unknown }): void => {
    if (!setUp) printNotes([noteStyle.dim(`Checking ${stateName(next)}; about ${remaining} to go`)]);
  };
  await using service = openAgentService(options);
  const request = { sessionId: service.adopt(session), check, timeoutSeconds, setup, leafId, fromId };
  const result = await perform(service, experiments.bisect, request, { onProgress, signal: stopSignal() });
  for (const warning of result.warnings) warn(warning);

  const { entryId } = result;
  const offer = entryId
    ? [
        "",
        `Fork just before it:  ${commandFor("fork", session.getSessionId(), options)} --before ${entryId} --worktree`,
      ]
    : [];
  printResult(options, result, () => [...bisectionLines(result), ...offer]);
  const asks = entryId && !options.json && process.stdin.isTTY && process.stdout.isTTY;
  if (asks && (await confirm("Do that now?")))
    await (await import("./fork.ts")).fork(reference, { ...options, before: entryId, worktree: true });
}
