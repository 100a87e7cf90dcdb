// The grammar of the command line. Each command's code is imported only when it runs, so help is instant.
import { Command, InvalidArgumentError, Option } from "commander";
import { safeLines } from "./terminal/safe-text.ts";

const SESSION = "a path, an id, the start or end of an id, or a name";
const ENTRY = "an id, a label, or @N for the Nth prompt (@-1 is the last)";

export function buildProgram(version: string): Command {
  const program = new Command("offshoot")
    .description("Version control for coding-agent sessions: fork, branch and clone pi's session files.")
    .version(version, "--version", "print the version")
    .option("--json", "print one JSON value, and nothing else, on standard output")
    .option("--session-dir <dir>", "the sessions folder, as in pi")
    .addOption(
      new Option("--fork <session>", "fork every branch of a session into the current folder").conflicts(
        "clone",
      ),
    )
    .option("-c, --clone <session>", "the same as the clone command")
    .configureHelp({ showGlobalOptions: false })
    .configureOutput({ outputError: (text, write) => write(safeLines(text).join("\n")) })
    .showHelpAfterError("Add --help for usage and examples.")
    .helpCommand(true)
    .exitOverride();
  addExamples(program, [
    "list",
    "tree 'Fix the login'",
    "fork 9c3e51aa --before @3",
    "search rate limit",
    "help fork",
  ]);

  program.argument("[command]").usage("[options] [command]").allowExcessArguments();
  program.hook("preSubcommand", () => {
    const { fork, clone } = program.opts();
    if (fork !== undefined || clone !== undefined)
      program.error("error: --fork and --clone cannot be combined with a command");
  });
  program.action(async (unknown: string | undefined) => {
    if (unknown !== undefined) program.error(`error: unknown command '${unknown}'`);
    await (await import("./commands/default.ts")).runDefault(program.opts());
  });

  addReadingCommands(program);
  addForkingCommands(program);
  addUpkeepCommands(program);
  for (const command of program.commands) command.allowExcessArguments(false);
  return program;
}

function addReadingCommands(program: Command): void {
  define(program, "list", "list every session, with forks under their parents", [
    "list",
    "list --cwd .",
    "list --json",
  ])
    .alias("ls")
    .option("--cwd <dir>", "only the sessions of this working folder")
    .action(async (_, command: Command) =>
      (await import("./commands/list.ts")).list(command.optsWithGlobals()),
    );

  define(program, "tree", "draw a session's family: branches, fork points and ids", [
    "tree 9c3e51aa",
    "tree 'Fix the login' --all",
  ])
    .argument("<session>", SESSION)
    .option("--all", "do not fold long runs of turns")
    .action(async (session: string, _, command: Command) =>
      (await import("./commands/tree.ts")).tree(session, command.optsWithGlobals()),
    );

  define(program, "show", "print the transcript of a branch", [
    "show 9c3e51aa",
    "show 9c3e51aa --leaf tests-pass --full",
    "show 9c3e51aa --context --json",
  ])
    .argument("<session>", SESSION)
    .option("--leaf <entry>", `end at this entry: ${ENTRY}`)
    .option("--context", "print what the model would get, after compactions and edits")
    .option("--full", "do not shorten thinking and tool output")
    .action(async (session: string, _, command: Command) =>
      (await import("./commands/show.ts")).show(session, command.optsWithGlobals()),
    );

  define(program, "replay", "play a session back, turn by turn; runs nothing", [
    "replay 9c3e51aa",
    "replay 9c3e51aa --from @5 --delay 1.5",
  ])
    .argument("<session>", SESSION)
    .option("--leaf <entry>", `the branch that ends at this entry: ${ENTRY}`)
    .option("--from <entry>", "start with the turn that holds this entry")
    .option("--delay <seconds>", "go on after this long; by default a terminal waits for a key", parseSeconds)
    .option("--full", "do not shorten thinking and tool output")
    .action(async (session: string, _, command: Command) =>
      (await import("./commands/replay.ts")).replay(session, command.optsWithGlobals()),
    );

  define(program, "search", "find words on every branch of every session", [
    "search rate limit",
    `search '"token bucket"' redis`,
    "search 'migrat*' --limit 50",
  ])
    .argument("<words...>", "all must be found; quotes keep words together, and a final * matches any ending")
    .option("--limit <count>", "the most hits to print (default: 20)", parseCount)
    .action(async (words: string[], _, command: Command) =>
      (await import("./commands/search.ts")).search(words, command.optsWithGlobals()),
    );
}

function addForkingCommands(program: Command): void {
  define(program, "fork", "start a new session from a point in another", [
    "fork 9c3e51aa                  # the active branch, as it is",
    "fork 9c3e51aa --before @3      # to ask the third prompt differently",
    "fork 9c3e51aa --after tests-pass --name 'Try Redis'",
  ])
    .argument("<session>", SESSION)
    .addOption(
      new Option("--before <entry>", `keep what came before this entry: ${ENTRY}`).conflicts(["at", "after"]),
    )
    .addOption(new Option("--at <entry>", "keep this entry too").conflicts("after"))
    .option("--after <entry>", "keep this entry and the rest of its turn")
    .option("--name <name>", "the fork's name")
    .option("--cwd <dir>", "the fork's working folder, if not its parent's")
    .action(async (session: string, _, command: Command) =>
      (await import("./commands/fork.ts")).fork(session, command.optsWithGlobals()),
    );

  define(program, "clone", "make a static copy of every branch, for replay and analysis", [
    "clone 9c3e51aa",
    "-c 9c3e51aa",
  ])
    .argument("<session>", SESSION)
    .action(async (session: string, _, command: Command) =>
      (await import("./commands/fork.ts")).clone(session, command.optsWithGlobals()),
    );
}

function addUpkeepCommands(program: Command): void {
  define(program, "rename", "name a session", ["rename 9c3e51aa 'Fix the login'"])
    .argument("<session>", SESSION)
    .argument("<name...>", "the new name; '' clears it")
    .action(async (session: string, name: string[], _, command: Command) =>
      (await import("./commands/annotate.ts")).rename(session, name.join(" "), command.optsWithGlobals()),
    );

  define(program, "label", "label an entry, or list a session's labels", [
    "label 9c3e51aa @4 tests-pass",
    "label 9c3e51aa tests-pass --clear",
    "label 9c3e51aa",
  ])
    .argument("<session>", SESSION)
    .argument("[entry]", ENTRY)
    .argument("[label...]", "the label")
    .option("--clear", "remove the entry's label")
    .action(
      async (session: string, entry: string | undefined, words: string[], { clear }, command: Command) => {
        const { label, listLabels } = await import("./commands/annotate.ts");
        if (entry === undefined && !clear) return listLabels(session, command.optsWithGlobals());
        if (entry === undefined || words.length > 0 === Boolean(clear))
          command.error("error: give an entry, then either a label or --clear");
        return label(session, entry, words.join(" "), command.optsWithGlobals());
      },
    );

  define(program, "rm", "move sessions to the trash; their forks stay as they are", ["rm 9c3e51aa"])
    .argument("<sessions...>", SESSION)
    .action(async (sessions: string[], _, command: Command) =>
      (await import("./commands/trash.ts")).remove(sessions, command.optsWithGlobals()),
    );

  const trash = define(program, "trash", "list the trash, or restore from it", [
    "trash",
    "trash restore 9c3e51aa",
  ]).allowExcessArguments(false);
  trash
    .command("list", { isDefault: true })
    .description("list the trashed sessions")
    .action(async (_, command: Command) =>
      (await import("./commands/trash.ts")).listTrash(command.optsWithGlobals()),
    );
  trash
    .command("restore")
    .description("put a session back where it was")
    .argument("<session>", SESSION)
    .action(async (session: string, _, command: Command) =>
      (await import("./commands/trash.ts")).restore(session, command.optsWithGlobals()),
    );

  define(program, "doctor", "find, explain and mend damage", ["doctor", "doctor 9c3e51aa --repair"])
    .argument("[session]", `${SESSION}; by default every session`)
    .option("--repair", "rewrite damaged files as they read, keeping a backup of each")
    .action(async (session: string | undefined, _, command: Command) =>
      (await import("./commands/doctor.ts")).doctor(session, command.optsWithGlobals()),
    );
}

function define(program: Command, name: string, description: string, examples: string[]): Command {
  const command = program.command(name).description(description);
  command.addHelpText("after", "\nEvery command also takes --json and --session-dir <dir>.");
  return addExamples(command, examples);
}

function addExamples(command: Command, examples: string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((example) => `  offshoot ${example}`).join("\n")}`,
  );
}

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

function parseSeconds(text: string): number {
  if (!/^\d{0,4}\.?\d{1,3}$/.test(text))
    throw new InvalidArgumentError("It must be a number of seconds, such as 0.5.");
  return Number(text);
}
