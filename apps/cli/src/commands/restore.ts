import { resolve } from "node:path";
import { canonical, within } from "@offshoot/disk";
import { perform, restoring } from "@offshoot/rpc/internal";
import { type Restored, SessionFiles } from "@offshoot/session-files";
import {
  commandFor,
  type GlobalOptions,
  openSession,
  type PointOptions,
  pointOf,
} from "../support/context.ts";
import { openService } from "../support/service.ts";
import { confirm } from "../terminal/ask.ts";
import { shortPath } from "../terminal/layout.ts";
import { printNotes, printResult, warn } from "../terminal/output.ts";
import { planLines } from "../views/file-plan.ts";
import { count } from "../views/words.ts";

interface RestoreCommandOptions extends GlobalOptions, PointOptions {
  undo?: boolean;
  dryRun?: boolean;
  diff?: boolean;
  yes?: boolean;
  force?: boolean;
  include?: string[];
  unfinished?: boolean;
}

export async function restore(
  reference: string,
  paths: string[],
  options: RestoreCommandOptions,
): Promise<void> {
  const { undo, dryRun, force, include, unfinished, yes: acrossBranches, diff: patches } = options;
  const session = openSession(reference, options);
  await using service = openService(options);
  const request = { sessionId: service.adopt(session), force, patches, acrossBranches };
  const { checkpoints } = new SessionFiles(session, service.store.options);
  // As in git, a path starts at the current folder; but from outside the project, at its root.
  const isInside =
    paths.length > 0 && within(await checkpoints.rootOf(session.getCwd()), canonical(".")) !== undefined;
  const wanted = isInside ? paths.map((path) => resolve(path)) : paths;
  const { entryId, position } = pointOf(session, options);
  const run = (more: { dryRun?: boolean; expectedPlanId?: string }): Promise<Restored> =>
    entryId === undefined
      ? perform(service, restoring.undo_restore, { ...request, ...more })
      : perform(service, restoring.restore, {
          ...request,
          entryId,
          position,
          include,
          paths: wanted,
          unfinished,
          ...more,
        });

  // An undo is itself the way out, and loses nothing; off a terminal it needs no --yes.
  const asks = !dryRun && !options.yes && (process.stdin.isTTY || !undo);
  const preview = asks ? await run({ dryRun: true }) : undefined;
  const hasChoice = preview && preview.files.length > 0 && preview.conflicts.length === 0;
  if (hasChoice && !(await confirmPlan(preview))) return printNotes(["Nothing was changed."]);

  const result = await run({ dryRun, expectedPlanId: preview?.planId });
  if (!hasChoice) for (const warning of result.warnings) warn(warning);
  if (result.hasUnfinished && !unfinished && !force)
    printNotes(["To take back unfinished turns too, add --unfinished."]);
  printResult(options, result, () => {
    const listed = hasChoice ? [] : planLines(result, "put back");
    const where = `${count(result.files.length, "file")} in ${shortPath(result.root)}`;
    if (dryRun)
      return [
        ...listed,
        result.conflicts.length > 0
          ? "With a conflict, nothing would change, unless --force."
          : `This would change ${where}.`,
      ];
    if (result.files.length === 0) return [...listed, "There was nothing to change."];
    return [
      ...listed,
      `Changed ${where}.`,
      ...(undo ? [] : [`To undo: ${commandFor("restore", session.getSessionId(), options)} --undo`]),
    ];
  });
}

function confirmPlan(preview: Restored): Promise<boolean> {
  for (const warning of preview.warnings) warn(warning);
  printNotes(planLines(preview, "put back"));
  return confirm(`Change ${count(preview.files.length, "file")} in ${shortPath(preview.root)}?`);
}
