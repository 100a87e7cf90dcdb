import type { KeptRun } from "@offshoot/experiments";
import { experiments, perform } from "@offshoot/rpc/internal";
import { type GlobalOptions, openSession, undoCommand } from "../support/context.ts";
import { openService } from "../support/service.ts";
import { stopSignal } from "../support/signals.ts";
import { confirm } from "../terminal/ask.ts";
import { printNotes, printResult } from "../terminal/output.ts";
import { progressLine } from "../terminal/progress.ts";
import { keepingLines } from "../views/keeping.ts";
import { count } from "../views/words.ts";

interface KeepCommandOptions extends GlobalOptions {
  keep: string;
  dryRun?: boolean;
  yes?: boolean;
}

/** `races ID --keep RUN`. */
export async function keepRun(raceId: string, options: KeepCommandOptions): Promise<void> {
  const { keep, dryRun, yes } = options;
  await using service = openService(options);
  // An operation takes a session by its id, and never by its path or name.
  const request = { raceId, run: /^[\w-]+$/.test(keep) ? keep : openSession(keep, options).getSessionId() };
  const preview =
    dryRun || yes ? undefined : await perform(service, experiments.keep_run, { ...request, dryRun: true });
  if (preview?.cleared.length) {
    printNotes(keepingLines(preview));
    const question = `Clear away ${count(preview.cleared.length, "run")}? An undo brings all of it back.`;
    if (!(await confirm(question))) return printNotes(["Nothing was changed."]);
  }

  const line = progressLine();
  const result = await perform(
    service,
    experiments.keep_run,
    { ...request, dryRun },
    {
      signal: stopSignal(),
      onProgress: ({ done, total }) => line.show(`Clearing away runs: ${done} of ${total}`, total),
    },
  ).finally(() => line.end());
  const isAsShown = preview?.cleared.length && keepingLines(preview).join() === keepingLines(result).join();
  printResult(options, result, () => [
    ...(isAsShown ? [] : keepingLines(result)),
    ...outcomeLines(result, options),
  ]);
}

function outcomeLines({ dryRun, kept, cleared, operationId }: KeptRun, options: GlobalOptions): string[] {
  const others = count(cleared.length, "other run");
  if (cleared.length === 0) return ["There is nothing to clear away."];
  if (dryRun) return [`This would keep run ${kept.number}, and clear away ${others}.`];
  return [
    `Kept run ${kept.number}, and cleared away ${others}.`,
    ...(operationId ? [`To undo: ${undoCommand(operationId, options)}`] : []),
  ];
}
