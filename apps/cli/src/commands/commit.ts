import type { CommitResult } from "@offshoot/experiments";
import { commits, perform } from "@offshoot/rpc/internal";
import { isIncludable } from "@offshoot/session-format";
import { type GlobalOptions, openSession } from "../support/context.ts";
import { withGitOutput } from "../support/git-output.ts";
import { openService } from "../support/service.ts";
import { askLetter, editText } from "../terminal/ask.ts";
import { printNotes, printResult, warn } from "../terminal/output.ts";
import {
  commitFileLines,
  committedLine,
  extentOf,
  leftOutLines,
  messageLines,
  takeBackLine,
} from "../views/commit.ts";

interface CommitCommandOptions extends GlobalOptions {
  message?: string;
  dryRun?: boolean;
  diff?: boolean;
  yes?: boolean;
  include?: string[];
  unfinished?: boolean;
  verify?: boolean;
}

export async function commit(reference: string, options: CommitCommandOptions): Promise<void> {
  const { include, unfinished, verify, diff: patches, yes: acrossBranches } = options;
  const session = openSession(reference, options);
  await using service = openService(options);
  const request = { sessionId: service.adopt(session), include, unfinished, verify, patches, acrossBranches };
  const listed = (result: CommitResult): string[] => [...commitFileLines(result), ...leftOutLines(result)];
  const printNothing = (result: CommitResult): void => {
    printResult(options, result, () => [
      ...listed(result),
      result.leftOut.length > 0 ? "Nothing was committed." : "The session has nothing to commit.",
    ]);
    if (!options.dryRun && result.leftOut.some(({ reason }) => isIncludable(reason))) process.exitCode = 1;
  };

  let { message } = options;
  // A commit loses nothing, so off a terminal it needs no --yes.
  const asks = process.stdin.isTTY && !options.yes;
  const preview =
    options.dryRun || asks
      ? await perform(service, commits.commit, { ...request, message, dryRun: true })
      : undefined;
  if (preview) {
    for (const warning of preview.warnings) warn(warning);
    if (preview.files.length === 0) return printNothing(preview);
    if (options.dryRun)
      return printResult(options, preview, () => [
        ...listed(preview),
        ...messageLines(preview.message),
        `This would commit ${extentOf(preview)}.`,
      ]);
    printNotes(listed(preview));
    message = await confirmMessage(preview);
    if (message === undefined) return printNotes(["Nothing was committed."]);
  }

  const result = await withGitOutput(options, (work) =>
    perform(service, commits.commit, { ...request, message, expectedPlanId: preview?.planId }, work),
  );
  for (const warning of result.warnings) if (!preview?.warnings.includes(warning)) warn(warning);
  if (!result.commit) return printNothing(result);
  printResult(options, result, () => [
    ...(preview ? [] : listed(result)),
    committedLine(result),
    takeBackLine(result, process.cwd()),
  ]);
}

/** Undefined if the user declines. */
async function confirmMessage(preview: CommitResult): Promise<string | undefined> {
  for (let { message } = preview; ; message = editText(message.trimEnd(), "COMMIT_EDITMSG")) {
    printNotes(messageLines(message));
    const answer = await askLetter(
      `This will commit ${extentOf(preview)}. Go on? [y/N, or e to edit the message] `,
    );
    if (answer !== "e") return answer === "y" ? message : undefined;
  }
}
