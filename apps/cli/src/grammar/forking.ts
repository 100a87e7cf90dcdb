import { type Command, Option } from "commander";
import { parseCount } from "./option-values.ts";
import { addPoint, define, SESSION } from "./shared.ts";

export function addForkingCommands(program: Command): void {
  const fork = define(program, "fork", "start a new session from a point in another", [
    "fork 9c3e51aa                  # the active branch, as it is",
    "fork 9c3e51aa --before @3      # to ask the third prompt differently",
    "fork 9c3e51aa --after tests-pass --name 'Try Redis'",
    "fork 9c3e51aa --before @3 --worktree   # with its own copy of the files, as they were then",
  ]).argument("<session>", SESSION);
  addPlace(addPoint(fork)).action(async (session: string, _, command: Command) =>
    (await import("../commands/fork.ts")).fork(session, command.optsWithGlobals()),
  );

  const handoff = define(program, "handoff", "go on with a branch in Claude Code, Codex or pi", [
    "handoff 9c3e51aa --agent codex",
    "handoff 9c3e51aa --before @3 --agent claude --worktree   # with the files as they were then",
  ])
    .argument("<session>", SESSION)
    .addOption(
      new Option("--agent <agent>", "the agent that gets a session of its own")
        .choices(["claude", "codex", "pi"])
        .makeOptionMandatory(),
    );
  addPlace(addPoint(handoff))
    .option(
      "--max-tokens <n>",
      "the most history to give it; by default, three fifths of a usual window",
      parseCount,
    )
    .action(async (session: string, _, command: Command) =>
      (await import("../commands/handoff.ts")).handoff(session, command.optsWithGlobals()),
    );

  define(program, "clone", "make a static copy of every branch, for replay and analysis", [
    "clone 9c3e51aa",
    "-c 9c3e51aa",
  ])
    .argument("<session>", SESSION)
    .action(async (session: string, _, command: Command) =>
      (await import("../commands/fork.ts")).clone(session, command.optsWithGlobals()),
    );
}

/** The options that name a fork, and say where it works. */
function addPlace(command: Command): Command {
  return command
    .option("--name <name>", "the fork's name")
    .option("--cwd <dir>", "the fork's working folder, if not its parent's")
    .addOption(
      new Option(
        "--worktree",
        "give it a folder of its own, with the files as they were at the cut",
      ).conflicts("cwd"),
    )
    .addOption(
      new Option("--setup <command>", "run this in the worktree, in place of the usual set-up")
        .implies({ worktree: true })
        .conflicts("cwd"),
    )
    .option("--trust", "let the project's own set-up command run");
}
