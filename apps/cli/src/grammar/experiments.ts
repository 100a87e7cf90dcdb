import { type Command, Option } from "commander";
import { parseCount, parseDollars, parseDuration, parseSelection } from "./option-values.ts";
import { AGENTS, addPoint, define, ENTRY, includeOption, messageOption, SESSION } from "./shared.ts";

const BRANCH = `a session, or session:entry for the branch that ends at ${ENTRY}`;

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** What a resume can change too. */
function addLimits(command: Command): Command {
  return command
    .option("--concurrency <count>", "how many attempts run at once (default: 8)", parseCount)
    .option("--timeout <time>", "for each attempt's turn, such as 90 or 10m (default: 30m)", parseDuration)
    .option("--check-timeout <time>", "for each check (default: 10m)", parseDuration)
    .option(
      "--max-cost <dollars>",
      "stop once all attempts together have spent this (default: 20)",
      parseDollars,
    )
    .option("--setup <command>", "run this in each worktree first, in place of the usual set-up")
    .option("--no-baseline", "start the runs without trying the check on the starting files")
    .option("-y, --yes", "do not ask")
    .option("--trust", "let the project's own extensions, settings and set-up command run");
}

export function addExperimentCommands(program: Command): void {
  // These are the root command's options, of which it keeps only the last value.
  const repeated = { prompts: [] as string[], models: [] as string[] };
  program.on("option:prompt", (text: string) => repeated.prompts.push(text));
  program.on("option:model", (text: string) => repeated.models.push(text));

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

  const race = define(program, "race", "run several attempts at once, each in a worktree, and rank them", [
    "race 9c3e51aa -p 'Use Redis' -p 'Use Postgres' --check 'npm test'",
    "race 9c3e51aa --before @3 --model sonnet --model gpt --times 2   # ask turn 3 again",
    "race . --before @-1 --agent pi --agent claude --agent codex --permissions allow",
    "race -p 'Make it faster' --times 8 --sandbox --score 'node bench.js'   # no session",
  ]).argument("[session]", `${SESSION}; by default a new one in the current folder`);
  addPoint(race)
    .option("-p, --prompt <text>", "may be repeated; by default the prompt at the point, or the last")
    .option("--agent <agent>", `${AGENTS}; may be repeated`, collect)
    .option("--model <model>", "may be repeated; claude/opus says whose it is; by default the session's")
    .addOption(
      new Option("--permissions <answer>", "to all that the agents ask to do; pi never asks").choices([
        "allow",
        "deny",
      ]),
    )
    .option("--times <count>", "how often each prompt goes to each agent and model", parseCount)
    .option("--check <command>", "run this in each worktree afterwards; passing ranks first")
    .option("--score <command>", "prints a number, after a check that passes; the highest ranks first")
    .option("--lower-is-better", "the lowest score ranks first")
    .option("--judge <model>", "have a model order the runs that the check and the score leave level")
    .option("--select <file:from-to>", "show every run these lines too; may be repeated", parseSelection)
    .option("--image <file>", "show every run this picture too; may be repeated", collect)
    .option("--sandbox", "confine each run to its own folder and the allowed hosts")
    .option("--allow-host <host>", "with --sandbox: let the runs reach this host; may be repeated", collect)
    .option("--workers <url>", "run the attempts on the workers of this PostgreSQL database")
    .option("--leave-out <path>", "with --workers: keep this file here; may be repeated", collect)
    .option("--allow <path>", "with --workers: send this file though it seems to hold a secret", collect)
    .option("--dry-run", "only show what would run");
  addLimits(race)
    .addHelpText(
      "after",
      "\nA worktree is not a sandbox: without --sandbox, each agent can reach all that you can.",
    )
    .action(async (session: string | undefined, { before, at, after }, command: Command) => {
      if (session === undefined && (before ?? at ?? after) !== undefined)
        command.error("error: a point needs a session; . is the latest one here");
      await (await import("../commands/race.ts")).race(session, {
        ...command.optsWithGlobals(),
        ...repeated,
      });
    });

  const races = define(
    program,
    "races",
    "list the races; show, stop or resume one; or keep one of its runs",
    ["races", "races 5be0a1c2 --resume --max-cost 40", "races 5be0c1d4 --keep winner"],
  )
    .argument("[race]", "a race's id")
    .addOption(
      new Option("--resume", "run what is left of it, or follow its workers").conflicts(["stop", "forget"]),
    )
    .addOption(new Option("--stop", "stop it, wherever it runs").conflicts("forget"))
    .option("--forget", "delete its record; its forks stay")
    .addOption(
      new Option(
        "--keep <run>",
        "keep this run (a number, a session or `winner`), and clear away the others",
      ).conflicts(["resume", "stop", "forget"]),
    )
    .option("--dry-run", "with --keep: only show what would go");
  addLimits(races).action(
    async (id: string | undefined, { resume, stop, forget, keep, dryRun }, command: Command) => {
      if (id === undefined && (resume || stop || forget || keep !== undefined))
        command.error("error: give the race's id");
      if (dryRun && keep === undefined) command.error("error: --dry-run goes with --keep");
      if (id !== undefined && keep !== undefined)
        return (await import("../commands/keep-run.ts")).keepRun(id, command.optsWithGlobals());
      await (await import("../commands/race.ts")).races(id, command.optsWithGlobals());
    },
  );

  define(program, "worker", "run the attempts of races that were started elsewhere, until it is stopped", [
    "worker --database postgres://offshoot@db.example/races --concurrency 8",
  ])
    .requiredOption("--database <url>", "the PostgreSQL database that races name with --workers")
    .option("--concurrency <count>", "how many attempts run at once (default: 4)", parseCount)
    .option("--allow-host <host>", "let the sandbox reach this host; may be repeated", collect)
    .option("--no-sandbox", "run attempts with all of your rights")
    .option("--name <name>", "shown beside its runs (default: this machine's name)")
    .addHelpText("after", "\nWhoever can write to that database runs commands on this machine.")
    .action(async (options) => (await import("../commands/worker.ts")).worker(options));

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
