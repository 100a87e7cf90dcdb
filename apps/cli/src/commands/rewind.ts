import type { Rewound } from "@offshoot/rpc/client";
import { perform, restoring } from "@offshoot/rpc/internal";
import {
  commandFor,
  type GlobalOptions,
  openSession,
  type PointOptions,
  pointOf,
  undoCommand,
} from "../support/context.ts";
import { openService } from "../support/service.ts";
import { confirm } from "../terminal/ask.ts";
import { printNotes, printResult, warn } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { draftLines } from "../views/draft.ts";
import { planLines } from "../views/file-plan.ts";
import { count } from "../views/words.ts";

interface RewindCommandOptions extends GlobalOptions, PointOptions {
  dryRun?: boolean;
  diff?: boolean;
  yes?: boolean;
  force?: boolean;
  include?: string[];
  unfinished?: boolean;
}

export async function rewind(reference: string, options: RewindCommandOptions): Promise<void> {
  const { dryRun, force, include, unfinished, yes: acrossBranches, diff: patches } = options;
  const session = openSession(reference, options);
  const { entryId = "", position } = pointOf(session, options);
  await using service = openService(options);
  const request = {
    sessionId: service.adopt(session),
    entryId,
    position,
    force,
    patches,
    acrossBranches,
    include,
    unfinished,
  };
  const run = (more: { dryRun?: boolean; expectedPlanId?: string }): Promise<Rewound> =>
    perform(service, restoring.rewind, { ...request, ...more });

  const preview = dryRun || options.yes ? undefined : await run({ dryRun: true });
  const asks = preview !== undefined && preview.conflicts.length === 0;
  if (asks) {
    for (const warning of preview.warnings) warn(warning);
    printNotes(planLines(preview, "put back"));
    if (!(await confirm(`Rewind ${extentOf(preview)}?`))) return printNotes(["Nothing was changed."]);
  }

  const result = await run({ dryRun, expectedPlanId: preview?.planId });
  for (const warning of result.warnings) if (!preview?.warnings.includes(warning)) warn(warning);
  if (result.hasUnfinished && !unfinished && !force)
    printNotes(["To take back unfinished turns too, add --unfinished."]);
  printResult(options, result, () => {
    const listed = asks ? [] : planLines(result, "put back");
    if (result.conflicts.length > 0)
      return [...listed, "With a conflict, nothing would change, unless --force."];
    if (dryRun) return [...listed, `This would rewind ${extentOf(result)}.`];
    const { operationId, point: where } = result;
    return [
      ...listed,
      operationId ? `Rewound ${extentOf(result)}.` : `The conversation and the files are already ${where}.`,
      "",
      ...draftLines(result),
      ...(operationId ? [`To undo:   ${undoCommand(operationId, options)}`] : []),
      ...(result.command
        ? [
            "To go on from there, leave the agent if it is running, and resume with:",
            safeLine(result.command),
          ]
        : [`To go on:  ${commandFor("chat", session.getSessionId(), options)}`]),
    ];
  });
}

function extentOf({ point, turnsLeft, files }: Rewound): string {
  return `to ${point}: ${count(turnsLeft, "turn")} and ${count(files.length, "file")}`;
}
