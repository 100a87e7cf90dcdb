// The grammar of the command line. Each command's code is imported only when it runs, so help is instant.
import { Command, Option } from "commander";
import { addCommitCommands } from "./grammar/commits.ts";
import { addExperimentCommands } from "./grammar/experiments.ts";
import { addFileCommands } from "./grammar/files.ts";
import { addForkingCommands } from "./grammar/forking.ts";
import { addInteropCommands } from "./grammar/interop.ts";
import { addLiveCommands } from "./grammar/live.ts";
import { parsePort } from "./grammar/option-values.ts";
import { addRaceCommands } from "./grammar/races.ts";
import { addReadingCommands } from "./grammar/reading.ts";
import { addExamples } from "./grammar/shared.ts";
import { addSharingCommands } from "./grammar/sharing.ts";
import { addUpkeepCommands } from "./grammar/upkeep.ts";
import { safeLines } from "./terminal/safe-text.ts";

/** Options of the root command, and the other commands that take them too. */
const ROOT_OPTIONS: Record<string, string[]> = {
  fork: [],
  clone: [],
  mode: [],
  session: [],
  prompt: ["run", "race"],
  model: ["run", "chat", "race"],
  provider: ["run", "chat", "race"],
  thinking: ["run", "chat"],
  port: ["serve", "demo"],
  trust: ["run", "chat", "serve", "fork", "race", "races", "bisect"],
};

/** Commands that need no session of another agent's, or that take those in themselves. */
const NOT_FOLLOWING = ["serve", "demo", "follow", "import", "hooks", "extension", "worker"];

/** Commands that check few values of any one kind. */
const BRIEF = ["fork", "list", "push", "run", "show"];

export function buildProgram(version: string): Command {
  const program = new Command("offshoot")
    .description(
      "Version control for the sessions of Claude Code, Codex and pi.\nWith no command, it serves the web app.",
    )
    .version(version, "--version", "print the version")
    .option("--json", "print one JSON value, and nothing else, on standard output")
    .option("--session-dir <dir>", "the sessions folder, as in pi")
    .addOption(
      new Option(
        "--fork <session>",
        "fork every branch into the current folder, then chat, or with -p run",
      ).conflicts("clone"),
    )
    .option("-c, --clone <session>", "the same as the clone command")
    .option("-p, --prompt <text>", "with run, race or --fork: the prompt")
    .option("--model <model>", "with run, chat, race, --fork or --mode: provider/id, or part of a name")
    .option("--thinking <level>", "with run, chat, --fork or --mode: the thinking level, as in pi")
    .addOption(
      new Option("--port <port>", "with serve, demo or no command; 0 takes any free one")
        .argParser(parsePort)
        .conflicts(["fork", "clone", "mode"]),
    )
    .option("--trust", "let the project's own extensions and settings load")
    .addOption(
      new Option("--mode <mode>", "speak pi's JSONL protocol on standard input and output")
        .choices(["rpc"])
        .conflicts(["fork", "clone", "prompt"]),
    )
    .option("--session <session>", "with --mode: the session to open, if not a new one")
    .option("--no-session", "with --mode: keep the session in memory, and save nothing")
    .addOption(new Option("--provider <provider>", "with --model, as in pi").hideHelp())
    .configureHelp({ showGlobalOptions: false })
    .configureOutput({ outputError: (text, write) => write(safeLines(text).join("\n")) })
    .showHelpAfterError("Add --help for usage and examples.")
    .helpCommand(true)
    .exitOverride();
  addExamples(program, [
    "demo",
    "list",
    "tree 'Fix the login'",
    "fork 9c3e51aa --before @3",
    "search rate limit",
    "help fork",
  ]);

  // Commander keeps these two under one name, and would let the later one win.
  const sessionFlags = new Set<string>();
  for (const flag of ["session", "no-session"]) {
    program.on(`option:${flag}`, () => {
      if (sessionFlags.add(flag).size > 1) program.error("error: --no-session does not go with --session");
    });
  }

  program.argument("[command]").usage("[options] [command]").allowExcessArguments();
  program.hook("preSubcommand", (_, command) => {
    for (const [name, takenBy] of Object.entries(ROOT_OPTIONS)) {
      if (program.getOptionValue(name) === undefined || takenBy.includes(command.name())) continue;
      program.error(
        `error: --${program.getOptionValue(name) === false ? "no-" : ""}${name} does not go with the ${command.name()} command`,
      );
    }
  });
  program.hook("preAction", async (_, command) => {
    const { provider, model } = command.optsWithGlobals();
    if (provider !== undefined && model === undefined) program.error("error: --provider needs --model");
    if (BRIEF.includes(command.name())) await import("./support/interpret-schemas.ts");
    const context = await import("./support/context.ts");
    context.prepareEnvironment();
    const options = command.optsWithGlobals();
    const serves = command === program && !options.fork && !options.clone && !options.mode;
    const name = command.parent === program ? command.name() : command.parent?.name();
    if (!serves && !NOT_FOLLOWING.includes(name ?? "")) await context.catchUpIfFollowing(options);
  });
  program.action(async (unknown: string | undefined) => {
    if (unknown !== undefined) program.error(`error: unknown command '${unknown}'`);
    const { prompt, fork, session, mode } = program.opts();
    if (prompt !== undefined && fork === undefined) program.error("error: -p goes with run or --fork");
    if (session !== undefined && !mode)
      program.error(`error: --${session === false ? "no-" : ""}session goes with --mode rpc`);
    await (await import("./commands/default.ts")).runDefault(program.opts());
  });

  addReadingCommands(program);
  addForkingCommands(program);
  addLiveCommands(program);
  addFileCommands(program);
  addCommitCommands(program);
  addRaceCommands(program);
  addExperimentCommands(program);
  addInteropCommands(program);
  addSharingCommands(program);
  addUpkeepCommands(program);
  for (const command of program.commands) command.allowExcessArguments(false);
  return program;
}
