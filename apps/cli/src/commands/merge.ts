import type { MergeResult } from "@offshoot/experiments";
import { experiments, perform } from "@offshoot/rpc/internal";
import { openAgentService } from "../support/agent-service.ts";
import { commandFor, type GlobalOptions, openSession } from "../support/context.ts";
import { askLetter, editText, requireTerminal } from "../terminal/ask.ts";
import { shortPath } from "../terminal/layout.ts";
import { printError, printJson, printNotes, printResult, reserveOutput, warn } from "../terminal/output.ts";
import { noteStyle } from "../terminal/style.ts";
import { summaryLines } from "../views/commit.ts";
import { conflictNote, planLines } from "../views/file-plan.ts";
import { count, shortId } from "../views/words.ts";

const CONFLICTS =
  "Both sides have changed these, so nothing was done. Add --markers to go ahead as each line below says; or if the fork replaces what the parent did after the cut, restore the parent to the cut first.";

interface MergeCommandOptions extends GlobalOptions {
  dryRun?: boolean;
  diff?: boolean;
  yes?: boolean;
  summary?: string;
  markers?: boolean;
  include?: string[];
  undo?: boolean;
}

export async function merge(reference: string, options: MergeCommandOptions): Promise<void> {
  const { undo, markers, include, yes: acrossBranches, diff: patches } = options;
  reserveOutput();
  const fork = openSession(reference, options);
  await using service = openAgentService(options);
  const sessionId = service.adopt(fork);
  const run = (more: { dryRun?: boolean; summary?: string; expectedPlanId?: string }): Promise<MergeResult> =>
    perform(service, undo ? experiments.undo_merge : experiments.merge, {
      sessionId,
      markers,
      patches,
      acrossBranches,
      include,
      ...more,
    });

  let { summary } = options;
  const preview = await run({ dryRun: true, summary });
  for (const warning of preview.warnings) warn(warning);
  const listed = planLines(preview, "add");
  const isRefused = preview.conflicts.length > 0 && !markers;
  if (preview.brings === "nothing")
    return printResult(options, preview, () => [
      ...listed,
      `The fork has nothing ${listed.length > 0 ? "that can be brought" : "new"}, so nothing was written.`,
    ]);
  if (options.dryRun)
    return printResult(options, preview, () => [
      ...listed,
      isRefused
        ? "With a conflict, nothing would change, unless --markers."
        : `This would ${outcomeOf(preview, undo)}.`,
    ]);
  if (isRefused) {
    const { conflicts, conflictKinds, kept, warnings } = preview;
    const failure = { code: "MERGE_CONFLICT", detail: conflicts.join("\n") };
    if (options.json)
      printJson({ error: CONFLICTS, ...failure, changed: [], conflicts, conflictKinds, kept, warnings });
    const explained = conflicts.map((path) => `${path}: ${conflictNote(preview, path)}`);
    printError({ message: CONFLICTS, code: failure.code, detail: explained.join("\n") });
    process.exitCode = 1;
    return;
  }

  // An undo is itself the way out; off a terminal it needs no --yes.
  const asks = !options.yes && (process.stdin.isTTY || !undo);
  if (asks) {
    printNotes(listed);
    requireTerminal();
    if (!undo && summary === undefined) {
      printNotes([noteStyle.dim("Writing the summary…")]);
      const written = await perform(service, experiments.summarise_merge, { sessionId });
      for (const warning of written.warnings) warn(warning);
      summary = written.text;
    }
    for (let answer = ""; answer !== "y"; ) {
      if (summary !== undefined) printNotes([...summaryLines(summary), ""]);
      answer = await askLetter(
        `This will ${outcomeOf(preview, undo)}. Go on? [y/N${undo ? "" : ", or e to edit the summary"}] `,
      );
      if (answer === "e" && summary !== undefined) summary = editText(summary);
      else if (answer !== "y") return printNotes(["Nothing was changed."]);
    }
  }

  const result = await run({ summary, expectedPlanId: asks ? preview.planId : undefined });
  for (const warning of result.warnings) if (!preview.warnings.includes(warning)) warn(warning);
  printResult(options, result, () => [
    ...(asks ? [] : planLines(result, "add")),
    `${undo ? "Undid the merge" : `Merged into ${shortId(result.parentId)}`}: ${count(result.changed.length, "file")} changed in ${shortPath(result.root)}.`,
    ...(undo ? [] : [`To undo: ${commandFor("merge", fork.getSessionId(), options)} --undo`]),
  ]);
}

function outcomeOf({ brings, changed, root }: MergeResult, undo: boolean | undefined): string {
  const telling = undo
    ? "take back what the parent's model was told"
    : "tell the parent's model what the fork found";
  return brings === "findings"
    ? `${telling}, and change no file`
    : `change ${count(changed.length, "file")} in ${shortPath(root)}, and ${telling}`;
}
