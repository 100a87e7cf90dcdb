import { type Command, Option } from "commander";
import { parseDuration } from "./option-values.ts";
import { define, ENTRY, includeOption, messageOption, SESSION } from "./shared.ts";

const BRANCH = `a session, or session:entry for the branch that ends at ${ENTRY}`;

export function addExperimentCommands(program: Command): void {
  define(program, "compare", "compare two sessions or branches from their split", [
    "compare 'Fix the login' 'Try Redis'",
    "compare 9c3e51aa:0a46c81e 9c3e51aa --diff",
  ])
    .argument("<first>", BRANCH)
    .argument("<second>", "another")
    .option("--diff", "show the files' differences line by line")
    .action(async (first: string, second: string, _, command: Command) =>
      (await import("../commands/compare.ts")).compare(first, second, command.optsWithGlobals()),
    );

  define(program, "merge", "bring a fork's files and findings back to its parent", [
    "merge 'Try Redis' --dry-run --diff",
    "merge 'Try Redis'",
    "merge 'Try Redis' --commit",
    "merge 'Try Redis' --undo",
  ])
    .argument("<fork>", SESSION)
    .option("--dry-run", "only show what would change; asks no model")
    .option("--diff", "show the changes line by line")
    .option("-y, --yes", "do not ask")
    .option("--summary <text>", "what to tell the parent's model; by default a model writes it")
    .option("--markers", "merge in spite of conflicts, leaving git's markers in the files")
    .addOption(includeOption("bring changes to this path that may not be the fork's own"))
    .addOption(new Option("--undo", "take back the fork's last merge").conflicts("summary"))
    .addOption(
      new Option("--commit", "then commit the fork's work, and nothing else").conflicts(["undo", "markers"]),
    )
    .addOption(
      new Option("--keep-commits", "as --commit, but the fork's own commits stay commits of their own")
        .implies({ commit: true })
        .conflicts(["undo", "markers"]),
    )
    .addOption(messageOption("with --commit; by default it is drafted from the prompts"))
    .option("--no-verify", "with --commit: skip git's pre-commit and commit-msg hooks")
    .action(async (fork: string, { commit, message, verify }, command: Command) => {
      if (!commit && (message !== undefined || !verify))
        command.error("error: -m and --no-verify go with --commit");
      const options = command.optsWithGlobals();
      if (commit) await (await import("../commands/merge-and-commit.ts")).mergeAndCommit(fork, options);
      else await (await import("../commands/merge.ts")).merge(fork, options);
    });

  define(program, "bisect", "find the first turn after which a check fails", [
    "bisect 9c3e51aa --check 'npm test'",
    "bisect 9c3e51aa --check 'npm test' --from @4 --setup 'npm ci'",
  ])
    .argument("<session>", SESSION)
    .requiredOption("--check <command>", "exit 0 passes, 125 skips, and any other fails")
    .option(
      "--check-timeout <time>",
      "for each run, such as 90 or 10m; longer fails (default: 10m)",
      parseDuration,
    )
    .option("--leaf <entry>", `the branch that ends at this entry: ${ENTRY}`)
    .option("--from <entry>", "start just before the turn that holds this entry")
    .option("--setup <command>", "run this before each check, in place of the usual set-up of a worktree")
    .option("--trust", "let the project's own set-up command run")
    .action(async (session: string, _, command: Command) =>
      (await import("../commands/bisect.ts")).bisect(session, command.optsWithGlobals()),
    );

  define(program, "blame", "show the turn that last wrote each line of a file", [
    "blame 9c3e51aa src/limit.ts",
    "blame 9c3e51aa src/limit.ts:24",
  ])
    .argument("<session>", SESSION)
    .argument("<file[:line]>", "from the current folder if that is in the project, else from the session's")
    .option("--leaf <entry>", `the file as it was at this entry: ${ENTRY}`)
    .action(async (session: string, file: string, _, command: Command) =>
      (await import("../commands/blame.ts")).blame(session, file, command.optsWithGlobals()),
    );

  define(program, "why", "find the prompt behind a line, a file or a commit, in any session", [
    "why src/limit.ts:24",
    "why src/limit.ts",
    "why HEAD",
  ])
    .argument("<target>", "FILE or FILE:LINE, from the current folder; or a commit")
    .action(async (target: string, _, command: Command) =>
      (await import("../commands/why.ts")).why(target, command.optsWithGlobals()),
    );
}
