import type { MergedAndCommitted } from "@offshoot/experiments";
import { commits, experiments, perform } from "@offshoot/rpc/internal";
import { isIncludable, OffshootError } from "@offshoot/session-format";
import { openAgentService } from "../support/agent-service.ts";
import { commandFor, type GlobalOptions, openSession } from "../support/context.ts";
import { withGitOutput } from "../support/git-output.ts";
import { askLetter, editText, requireTerminal } from "../terminal/ask.ts";
import { shortPath } from "../terminal/layout.ts";
import { printNotes, printResult, reserveOutput, warn } from "../terminal/output.ts";
import { noteStyle } from "../terminal/style.ts";
import {
  commitFileLines,
  committedLine,
  keptCommitLines,
  leftOutLines,
  messageLines,
  summaryLines,
  takeBackLine,
} from "../views/commit.ts";
import { conflictNote, planLines } from "../views/file-plan.ts";
import { count, shortId } from "../views/words.ts";

const CONFLICTS =
  "Both sides have changed these, so nothing was done. Merge with --markers, resolve them, and then commit.";

interface Texts {
  message?: string;
  summary?: string;
}

interface MergeAndCommitOptions extends GlobalOptions, Texts {
  dryRun?: boolean;
  diff?: boolean;
  yes?: boolean;
  include?: string[];
  keepCommits?: boolean;
  verify?: boolean;
}

export async function mergeAndCommit(reference: string, options: MergeAndCommitOptions): Promise<void> {
  const { include, keepCommits, verify, diff: patches, yes: acrossBranches } = options;
  reserveOutput();
  const fork = openSession(reference, options);
  await using service = openAgentService(options);
  const sessionId = service.adopt(fork);
  const request = { sessionId, include, keepCommits, verify, patches, acrossBranches };

  let texts: Texts | undefined = { message: options.message, summary: options.summary };
  const preview = await perform(service, commits.merge_and_commit, { ...request, ...texts, dryRun: true });
  for (const warning of preview.warnings) warn(warning);
  const { committed: waiting, conflicts, brings } = preview;
  const listed = [...planLines(preview, "add"), ...commitFileLines(waiting), ...keptCommitLines(preview)];
  if (options.dryRun)
    return printResult(options, preview, () => [
      ...listed,
      ...leftOutLines(waiting),
      ...(waiting.message ? messageLines(waiting.message) : []),
      conflicts.length > 0 ? "With a conflict, nothing would change." : `This would ${outcomeOf(preview)}.`,
    ]);
  if (conflicts.length > 0) {
    const detail = conflicts.map((path) => `${path}: ${conflictNote(preview, path)}`).join("\n");
    throw new OffshootError("MERGE_CONFLICT", CONFLICTS, { detail });
  }

  if (!options.yes) {
    printNotes(listed);
    requireTerminal();
    let { summary } = texts;
    if (summary === undefined && brings !== "nothing") {
      printNotes([noteStyle.dim("Writing the summary…")]);
      const written = await perform(service, experiments.summarise_merge, { sessionId });
      for (const warning of written.warnings) warn(warning);
      summary = written.text;
    }
    texts = await confirmTexts(preview, { summary, message: waiting.message || texts.message });
    if (!texts) return printNotes(["Nothing was changed."]);
    // A draft that was not edited is made again, for what turns out to be committed.
    if (texts.message === waiting.message) texts.message = options.message;
  }

  const expectedPlanId = options.yes ? undefined : preview.planId;
  const result = await withGitOutput(options, (work) =>
    perform(service, commits.merge_and_commit, { ...request, ...texts, expectedPlanId }, work),
  );
  const { committed } = result;
  for (const warning of [...result.warnings, ...committed.warnings])
    if (!preview.warnings.includes(warning)) warn(warning);
  printResult(options, result, () => [
    ...(options.yes ? planLines(result, "add") : []),
    result.brings === "nothing"
      ? "The fork has nothing new to merge."
      : `Merged into ${shortId(result.parentId)}: ${count(result.changed.length, "file")} changed in ${shortPath(result.root)}.`,
    ...keptCommitLines(result),
    ...leftOutLines(committed),
    ...(result.keptCommits.length > 0
      ? [`Kept ${count(result.keptCommits.length, "commit")} of the fork's.`]
      : []),
    ...(committed.commit ? [committedLine(committed)] : []),
    result.commit ? takeBackLine(committed, process.cwd()) : "Nothing was committed.",
    ...(result.entryId
      ? [`To undo the merge, which leaves any commit: ${commandFor("merge", sessionId, options)} --undo`]
      : []),
  ]);
  if (!result.commit && committed.leftOut.some(({ reason }) => isIncludable(reason))) process.exitCode = 1;
}

/** Undefined if the user declines. */
async function confirmTexts(
  preview: MergedAndCommitted,
  { summary, message }: Texts,
): Promise<Texts | undefined> {
  for (;;) {
    if (summary !== undefined) printNotes(summaryLines(summary));
    if (message !== undefined) printNotes(["", "The commit's message:", ...messageLines(message).slice(1)]);
    const edits = [
      summary !== undefined && "e to edit the summary",
      message !== undefined && "m to edit the message",
    ];
    const answer = await askLetter(
      `This will ${outcomeOf(preview)}. Go on? [${["y/N", ...edits.filter(Boolean)].join(", ")}] `,
    );
    if (answer === "e" && summary !== undefined) summary = editText(summary);
    else if (answer === "m" && message !== undefined) message = editText(message.trimEnd(), "COMMIT_EDITMSG");
    else return answer === "y" ? { summary, message } : undefined;
  }
}

function outcomeOf({ changed, root, keptCommits, committed }: MergedAndCommitted): string {
  const committing =
    keptCommits.length > 0
      ? `keep ${count(keptCommits.length, "commit")} of the fork's, and commit any rest`
      : `commit ${committed.message ? "the fork's work" : "nothing"}`;
  return `change ${count(changed.length, "file")} in ${shortPath(root)}, and ${committing}`;
}
