import { type Command, Option } from "commander";
import { collect, parseCount, parseDollars, parseDuration, parseSelection } from "./option-values.ts";
import { AGENTS, addPoint, define, SESSION } from "./shared.ts";

/** The options of a new race that resuming one can change too. */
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

export function addRaceCommands(program: Command): void {
  // These are the root command's options, of which it keeps only the last value.
  const repeated = { prompts: [] as string[], models: [] as string[] };
  program.on("option:prompt", (text: string) => repeated.prompts.push(text));
  program.on("option:model", (text: string) => repeated.models.push(text));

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
}
