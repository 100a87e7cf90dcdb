// The grammar of the command line. Each command's code is imported only when it runs, so help is instant.
import { Command, Option } from "commander";
import { parseCount, parsePort, parseSeconds, parseSelection } from "./option-values.ts";
import { safeLines } from "./terminal/safe-text.ts";

const SESSION = "a path, an id, the start or end of an id, or a name";
const ENTRY = "an id, a label, or @N for the Nth prompt (@-1 is the last)";

/** Options of the root command, and the other commands that take them too. */
const ROOT_OPTIONS: Record<string, string[]> = {
  fork: [],
  clone: [],
  mode: [],
  session: [],
  prompt: ["run"],
  model: ["run", "chat"],
  provider: ["run", "chat"],
  trust: ["run", "chat", "serve"],
};

export function buildProgram(version: string): Command {
  const program = new Command("offshoot")
    .description("Version control for coding-agent sessions: fork, branch and clone pi's session files.")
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
    .option("-p, --prompt <text>", "with run or --fork: the prompt")
    .option("--model <model>", "with run, chat, --fork or --mode: provider/id, or part of a name")
    .option("--trust", "let the project's own extensions and settings load")
    .addOption(
      new Option("--mode <mode>", "speak pi's JSONL protocol on standard input and output")
        .choices(["rpc"])
        .conflicts(["fork", "clone", "prompt"]),
    )
    .option("--session <session>", "with --mode: the session to open, if not a new one")
    .addOption(new Option("--provider <provider>", "with --model, as in pi").hideHelp())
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
  program.hook("preSubcommand", (_, command) => {
    for (const [name, takenBy] of Object.entries(ROOT_OPTIONS)) {
      if (program.getOptionValue(name) === undefined || takenBy.includes(command.name())) continue;
      program.error(`error: --${name} does not go with the ${command.name()} command`);
    }
  });
  program.action(async (unknown: string | undefined) => {
    if (unknown !== undefined) program.error(`error: unknown command '${unknown}'`);
    const { prompt, fork, session, mode } = program.opts();
    if (prompt !== undefined && fork === undefined) program.error("error: -p goes with run or --fork");
    if (session !== undefined && !mode) program.error("error: --session goes with --mode rpc");
    await (await import("./commands/default.ts")).runDefault(program.opts());
  });

  addReadingCommands(program);
  addForkingCommands(program);
  addLiveCommands(program);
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
  const fork = define(program, "fork", "start a new session from a point in another", [
    "fork 9c3e51aa                  # the active branch, as it is",
    "fork 9c3e51aa --before @3      # to ask the third prompt differently",
    "fork 9c3e51aa --after tests-pass --name 'Try Redis'",
  ]).argument("<session>", SESSION);
  addPoint(fork)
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

function addLiveCommands(program: Command): void {
  const run = define(
    program,
    "run",
    "run one turn of the agent; from a point, on a new branch of the same file",
    [
      "run -p 'Add a health check'                # a new session here",
      "run 9c3e51aa --before @3 -p 'Use Redis'    # a branch in place",
      "run 9c3e51aa -p 'Explain this' --select src/limit.ts:10-24 --model sonnet",
    ],
  ).argument("[session]", `${SESSION}; by default a new one in the current folder`);
  addPoint(run)
    .option("-p, --prompt <text>", "the prompt; required")
    .option("--model <model>", "provider/id, or part of a name, as in pi")
    .option("--select <file:from-to>", "show the model these lines too; may be repeated", parseSelection)
    .option("--trust", "let the project's own extensions and settings load")
    .action(async (session: string | undefined, { before, at, after }, command: Command) => {
      if (command.optsWithGlobals().prompt === undefined) command.error("error: give the prompt with -p");
      if (session === undefined && (before ?? at ?? after) !== undefined)
        command.error("error: a point needs a session");
      await (await import("./commands/run.ts")).run(session, command.optsWithGlobals());
    });

  define(program, "chat", "continue a session in pi's own interface", ["chat 9c3e51aa", "chat"])
    .argument("[session]", `${SESSION}; by default a new one in the current folder`)
    .option("--model <model>", "provider/id, or part of a name, as in pi")
    .option("--trust", "let the project's own extensions and settings load")
    .action(async (session: string | undefined, _, command: Command) =>
      (await import("./commands/chat.ts")).chat(session, command.optsWithGlobals()),
    );

  define(program, "serve", "serve the HTTP API, and print its address", ["serve", "serve --port 0 --json"])
    .option("--port <port>", "0 takes any free one (default: 4741)", parsePort)
    .option("--host <host>", "the address to listen on (default: 127.0.0.1)")
    .option("--no-auth", "ask for no token; on loopback only")
    .option("--trust", "let every project's own extensions and settings load")
    .action(async (_, command: Command) =>
      (await import("./commands/serve.ts")).serveHttp(command.optsWithGlobals()),
    );
}

function addPoint(command: Command): Command {
  return command
    .addOption(
      new Option("--before <entry>", `keep what came before this entry: ${ENTRY}`).conflicts(["at", "after"]),
    )
    .addOption(new Option("--at <entry>", "keep this entry too").conflicts("after"))
    .option("--after <entry>", "keep this entry and the rest of its turn");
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
