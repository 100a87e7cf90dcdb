import { Argument, type Command, Option } from "commander";
import { define, ENTRY, SESSION } from "./shared.ts";

export function addInteropCommands(program: Command): void {
  define(program, "import", "bring in sessions from Claude Code, Codex or pi; their files are only read", [
    "import --all",
    "import ~/Downloads/session.jsonl",
  ])
    .argument("[files...]", "session files, or folders of them")
    .option("--all", "all that Claude Code and Codex have on this machine")
    .action(async (files: string[], { all }, command: Command) => {
      if (files.length === 0 && !all) command.error("error: give some files, or --all");
      await (await import("../commands/import.ts")).importFiles(files, command.optsWithGlobals());
    });

  define(program, "follow", "show the sessions of Claude Code and Codex as they grow, with no import step", [
    "follow on",
    "follow",
  ])
    .addArgument(new Argument("[switch]", "without it, says whether following is on").choices(["on", "off"]))
    .action(async (turn: "on" | "off" | undefined, _, command: Command) =>
      (await import("../commands/follow.ts")).follow(turn, command.optsWithGlobals()),
    );

  define(program, "export", "write one branch to share, with secrets and your home path masked", [
    "export 9c3e51aa --format html -o login.html",
    "export 9c3e51aa --leaf tests-pass --format md | less",
  ])
    .argument("<session>", SESSION)
    .addOption(
      new Option("--format <format>", "by default, as --output ends; else md").choices([
        "html",
        "md",
        "jsonl",
      ]),
    )
    .option("--leaf <entry>", `the branch that ends at this entry: ${ENTRY}`)
    .option("-o, --output <file>", "a new file; by default standard output, unless that is a terminal")
    .option("--no-mask", "leave secrets and the home path as they are")
    .action(async (session: string, _, command: Command) =>
      (await import("../commands/export.ts")).exportSession(session, command.optsWithGlobals()),
    );
}
