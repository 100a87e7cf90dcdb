import type { Command } from "commander";
import { collect, parsePort, parseSelection } from "./option-values.ts";
import { addAgent, addPoint, define, SESSION } from "./shared.ts";

export function addLiveCommands(program: Command): void {
  const run = define(
    program,
    "run",
    "run one turn of the agent; from a point, on a new branch of the same file",
    [
      "run -p 'Add a health check'                # a new session here",
      "run 9c3e51aa --before @3 -p 'Use Redis'    # a branch in place",
      "run 9c3e51aa -p 'Explain this' --select src/limit.ts:10-24 --model sonnet",
      "run . --agent codex -p 'Review that'       # another agent takes the next turn",
      "run . --before @-1 --worktree -p - < task.md",
    ],
  ).argument("[session]", `${SESSION}; by default a new one in the current folder`);
  addAgent(addPoint(run))
    .option("-p, --prompt <text>", "the prompt, or - to read it from standard input; required")
    .option("--model <model>", "one of the agent's; for pi, provider/id or part of a name")
    .option("--thinking <level>", "one of the agent's thinking levels")
    .option("--select <file:from-to>", "show the model these lines too; may be repeated", parseSelection)
    .option("--image <file>", "show the model this picture too; may be repeated", collect)
    .option(
      "--worktree",
      "run in a new fork that has its own folder, with the files as they were at the point",
    )
    .option("--setup <command>", "with --worktree: run this there first, as to install dependencies")
    .option("--trust", "let the project's own extensions and settings load")
    .action(async (session: string | undefined, { before, at, after, setup, worktree }, command: Command) => {
      if (setup !== undefined && !worktree) command.error("error: --setup goes with --worktree");
      if (command.optsWithGlobals().prompt === undefined) command.error("error: give the prompt with -p");
      if (session === undefined && (before ?? at ?? after) !== undefined)
        command.error("error: a point needs a session; . is the latest one here");
      await (await import("../commands/run.ts")).run(session, command.optsWithGlobals());
    });

  addAgent(
    define(program, "chat", "continue a session in the terminal; with pi, in its own interface", [
      "chat 9c3e51aa",
      "chat . --agent claude",
    ]),
  )
    .argument("[session]", `${SESSION}; by default a new one in the current folder`)
    .option("--model <model>", "one of the agent's; for pi, provider/id or part of a name")
    .option("--thinking <level>", "one of the agent's thinking levels")
    .option("--trust", "let the project's own extensions and settings load")
    .action(async (session: string | undefined, _, command: Command) =>
      (await import("../commands/chat.ts")).chat(session, command.optsWithGlobals()),
    );

  define(program, "serve", "serve the web app and the HTTP API, and print their address", [
    "serve",
    "serve --port 0 --json",
  ])
    .option("--port <port>", "0 takes any free one (default: 4741)", parsePort)
    .option("--host <host>", "the address to listen on (default: 127.0.0.1)")
    .option("--no-auth", "ask for no token; on loopback only")
    .option("--trust", "let every project's own extensions and settings load")
    .action(async (_, command: Command) =>
      (await import("../commands/serve.ts")).serveHttp(command.optsWithGlobals()),
    );

  define(
    program,
    "mcp",
    "let an agent search this project's past sessions, over the Model Context Protocol",
    ["mcp", "mcp --write"],
  )
    .option("--write", "let it fork, merge, label and rename too")
    .option("--all-projects", "let it see the sessions of every project")
    .action(async (_, command: Command) =>
      (await import("../commands/mcp.ts")).mcp(command.optsWithGlobals()),
    );

  define(program, "demo", "try the web app on a scratch project, with a scripted model and no key", ["demo"])
    .option("--port <port>", "(default: any free one)", parsePort)
    .action(async (_, command: Command) =>
      (await import("../commands/demo.ts")).demo(command.optsWithGlobals()),
    );
}
