import type { Command } from "commander";
import { define, includeOption, messageOption, SESSION } from "./shared.ts";

export function addCommitCommands(program: Command): void {
  define(program, "commit", "commit a session's work with git, and nothing else", [
    "commit --dry-run --diff   # of the latest session here, with the drafted message",
    "commit 9c3e51aa -m 'Limit the login rate'",
    "commit --include src/limit.ts   # with your own edits to that file",
  ])
    .argument("[session]", SESSION, ".")
    .addOption(messageOption("by default it is drafted from the prompts"))
    .option("--dry-run", "only show what would be committed")
    .option("--diff", "show the changes line by line")
    .option("-y, --yes", "do not ask")
    .addOption(includeOption("commit this file whole, though it is left out or has others' changes"))
    .option("--unfinished", "commit the changes of turns that a crash cut short, too")
    .option("--no-verify", "skip git's pre-commit and commit-msg hooks")
    .action(async (session: string, _, command: Command) =>
      (await import("../commands/commit.ts")).commit(session, command.optsWithGlobals()),
    );

  define(program, "pull-request", "print the text for a pull request, with what was tried and dropped", [
    "pull-request",
    "pull-request 9c3e51aa --body | gh pr create --title 'Limit the login rate' --body-file -",
  ])
    .argument("[session]", SESSION, ".")
    .option("--body", "leave out the title")
    .action(async (session: string, _, command: Command) =>
      (await import("../commands/pull-request.ts")).pullRequest(session, command.optsWithGlobals()),
    );
}
