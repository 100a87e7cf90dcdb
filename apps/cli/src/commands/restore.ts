import { createInterface } from "node:readline/promises";
import { type Restored, SessionFiles } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import type { RestoreOptions } from "@offshoot/workspace";
import { shortPath } from "../terminal/layout.ts";
import { printNotes, printResult, warn } from "../terminal/output.ts";
import { restoreLines } from "../views/restore-plan.ts";
import { count } from "../views/words.ts";
import {
  commandFor,
  type GlobalOptions,
  openSession,
  openStore,
  type PointOptions,
  pointOf,
} from "./context.ts";

interface RestoreCommandOptions extends GlobalOptions, PointOptions {
  undo?: boolean;
  dryRun?: boolean;
  diff?: boolean;
  yes?: boolean;
  force?: boolean;
}

export async function restore(reference: string, options: RestoreCommandOptions): Promise<void> {
  const { undo, dryRun, force, diff: patches } = options;
  const session = openSession(reference, options);
  const files = new SessionFiles(session, openStore(options).options);
  const run = (more: RestoreOptions): Promise<Restored> =>
    undo
      ? files.undoRestore({ force, patches, ...more })
      : files.restore(pointOf(session, options), { force, patches, ...more });

  // An undo is itself the way out, and loses nothing; off a terminal it needs no --yes.
  const asks = !dryRun && !options.yes && (process.stdin.isTTY || !undo);
  const preview = asks ? await run({ dryRun: true }) : undefined;
  const hasChoice = preview && preview.files.length > 0 && preview.conflicts.length === 0;
  if (hasChoice && !(await confirm(preview))) return printNotes(["Nothing was changed."]);

  const result = await run({ dryRun, expectedPlanId: preview?.planId });
  if (!hasChoice) for (const warning of result.warnings) warn(warning);
  printResult(options, result, () => {
    const listed = hasChoice ? [] : restoreLines(result);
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

async function confirm(preview: Restored): Promise<boolean> {
  for (const warning of preview.warnings) warn(warning);
  printNotes(restoreLines(preview));
  if (!process.stdin.isTTY)
    throw new OffshootError(
      "INVALID_ARGUMENT",
      "There is no terminal to ask on, so nothing was changed. Add --yes, or --dry-run.",
    );
  using prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt
    .question(`Change ${count(preview.files.length, "file")} in ${shortPath(preview.root)}? [y/N] `)
    .catch(() => "");
  return /^y(es)?$/i.test(answer.trim());
}
