import type { CommitResult, MergedAndCommitted } from "@offshoot/experiments";
import { isIncludable, UNCOMMITTED_REASONS, uncommitArguments } from "@offshoot/session-format";
import { safeLine, safeLines, shellWord } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { patchLines } from "./file-plan.ts";
import { count } from "./words.ts";

const VERBS = { added: "add", modified: "change", deleted: "delete" };

const line = (verb: string, subject: string, note = ""): string =>
  `  ${verb.padEnd(10)}${safeLine(subject)}${note && style.dim(`  ${note}`)}`;

/** What a commit takes of each file. */
export function commitFileLines({ files }: CommitResult): string[] {
  return files.flatMap(({ path, status, partial, patch }) => [
    line(VERBS[status], path, partial ? "only the session's changes" : ""),
    ...patchLines(patch),
  ]);
}

export function leftOutLines({ leftOut }: CommitResult): string[] {
  const advice = "  To commit such a file whole, with everyone's changes, add --include <path>.";
  return [
    ...leftOut.map(({ path, reason }) => line("leave out", path, UNCOMMITTED_REASONS[reason])),
    ...(leftOut.some(({ reason }) => isIncludable(reason)) ? [style.dim(advice)] : []),
  ];
}

export function keptCommitLines({ keptCommits }: MergedAndCommitted): string[] {
  return keptCommits.map(({ commit, subject }) => line("commit", `${commit.slice(0, 7)} ${subject}`));
}

export function messageLines(message: string): string[] {
  return ["", ...quotedLines(message), ""];
}

/** A merge's summary, as it is shown for approval. */
export function summaryLines(summary: string): string[] {
  return ["", "The parent's model will be told:", ...quotedLines(summary)];
}

function quotedLines(text: string): string[] {
  return safeLines(text.trimEnd()).map((each) => `  │ ${each}`.trimEnd());
}

/** Such as "2 files on main". */
export function extentOf({ files, branch }: CommitResult): string {
  return `${count(files.length, "file")} on ${branch === null ? "a detached HEAD" : safeLine(branch)}`;
}

export function committedLine(result: CommitResult): string {
  const subject = safeLine(result.message.split("\n", 1)[0] ?? "");
  return `Committed ${extentOf(result)} as ${style.cyan(result.commit?.slice(0, 7) ?? "")}: ${subject}`;
}

/** In any other folder, the command would move some other branch. */
export function takeBackLine({ previous, root }: CommitResult, cwd: string): string {
  const git = cwd === root ? "git" : `git -C ${shellWord(root)}`;
  return safeLine(`To take it back, leaving the changes staged: ${git} ${uncommitArguments(previous)}`);
}
