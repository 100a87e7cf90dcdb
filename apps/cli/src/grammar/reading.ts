import type { Command } from "commander";
import { parseCount, parseSeconds } from "./option-values.ts";
import { define, ENTRY, SESSION } from "./shared.ts";

export function addReadingCommands(program: Command): void {
  define(program, "list", "list every session, with forks under their parents", [
    "list",
    "list --cwd .",
    "list --json",
  ])
    .alias("ls")
    .option("--cwd <dir>", "only the sessions of this working folder")
    .option("--all", "give imported sub-agents lines of their own")
    .action(async (_, command: Command) =>
      (await import("../commands/list.ts")).list(command.optsWithGlobals()),
    );

  define(program, "tree", "draw a session's family: branches, fork points and ids", [
    "tree 9c3e51aa",
    "tree 'Fix the login' --all",
  ])
    .argument("<session>", SESSION)
    .option("--all", "do not fold long runs of turns")
    .action(async (session: string, _, command: Command) =>
      (await import("../commands/tree.ts")).tree(session, command.optsWithGlobals()),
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
      (await import("../commands/show.ts")).show(session, command.optsWithGlobals()),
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
      (await import("../commands/replay.ts")).replay(session, command.optsWithGlobals()),
    );

  define(program, "search", "find words on every branch of every session", [
    "search rate limit",
    `search '"token bucket"' redis`,
    "search 'migrat*' --limit 50",
  ])
    .argument("<words...>", "all must be found; quotes keep words together, and a final * matches any ending")
    .option("--limit <count>", "the most hits to print (default: 20)", parseCount)
    .action(async (words: string[], _, command: Command) =>
      (await import("../commands/search.ts")).search(words, command.optsWithGlobals()),
    );
}
