import { type RewindOptions, type Rewound, SessionFiles } from "@offshoot/session-files";
import { askLetter, requireTerminal } from "../terminal/ask.ts";
import { printNotes, printResult, warn } from "../terminal/output.ts";
import { draftLines } from "../views/draft.ts";
import { planLines } from "../views/file-plan.ts";
import { count } from "../views/words.ts";
import {
  commandFor,
  type GlobalOptions,
  openSession,
  openStore,
  type PointOptions,
  pointOf,
  undoCommand,
} from "./context.ts";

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
  const point = pointOf(session, options);
  const files = new SessionFiles(session, openStore(options).options);
  const run = (more: RewindOptions): Promise<Rewound> =>
    files.rewind(point, { force, patches, acrossBranches, include, unfinished, ...more });

  const preview = dryRun || options.yes ? undefined : await run({ dryRun: true });
  const asks = preview !== undefined && preview.conflicts.length === 0;
  if (asks) {
    for (const warning of preview.warnings) warn(warning);
    printNotes(planLines(preview, "put back"));
    requireTerminal();
    if ((await askLetter(`Rewind ${extentOf(preview)}? [y/N] `)) !== "y")
      return printNotes(["Nothing was changed."]);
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
      `To go on:  ${commandFor("chat", session.getSessionId(), options)}`,
    ];
  });
}

function extentOf({ point, turnsLeft, files }: Rewound): string {
  return `to ${point}: ${count(turnsLeft, "turn")} and ${count(files.length, "file")}`;
}
