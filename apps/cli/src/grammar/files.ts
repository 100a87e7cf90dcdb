import { Argument, type Command, Option } from "commander";
import { addPoint, define, ENTRY, includeOption, SESSION } from "./shared.ts";

export function addFileCommands(program: Command): void {
  const restore = define(program, "restore", "put the working files back as they were at a point", [
    "restore 9c3e51aa --before @3 --dry-run   # what taking back turn 3 and all after it would change",
    "restore 9c3e51aa --after @-1             # forward again",
    "restore 9c3e51aa --undo",
    "restore . --before @-1 src/limit.ts      # one file, of the latest session here",
  ])
    .argument("[session]", SESSION, ".")
    .argument("[paths...]", "only these files and folders");
  addPoint(restore)
    .addOption(new Option("--undo", "take back the last restore").conflicts(["before", "at", "after"]))
    .option("--dry-run", "only show what would change")
    .option("--diff", "show the changes line by line")
    .option("-y, --yes", "do not ask")
    .option("--force", "where someone else's edit conflicts, lose it; --undo brings it back")
    .addOption(includeOption("take back changes to this path that are kept in doubt"))
    .option("--unfinished", "take back turns that a crash cut short, too")
    .action(async (first: string, rest: string[], { before, at, after, undo }, command: Command) => {
      // As in git, all that follows "--" is a path.
      const separator = process.argv.indexOf("--");
      const namesNoSession = separator >= 0 && process.argv.length - separator - 1 === command.args.length;
      const [session, paths] = namesNoSession ? [".", command.args] : [first, rest];
      if (undo && paths.length > 0) command.error("error: --undo takes no paths");
      if (!undo && (before ?? at ?? after) === undefined)
        command.error("error: give --before, --at, --after or --undo");
      await (await import("../commands/restore.ts")).restore(session, paths, command.optsWithGlobals());
    });

  const rewind = define(program, "rewind", "take back the conversation and the files to a point, together", [
    "rewind --before @-1        # the last turn of the latest session here",
    "rewind 9c3e51aa --after @2 --dry-run",
  ]).argument("[session]", SESSION, ".");
  addPoint(rewind)
    .option("--dry-run", "only show what would change")
    .option("--diff", "show the changes line by line")
    .option("-y, --yes", "do not ask")
    .option("--force", "where someone else's edit conflicts, lose it; undo brings it back")
    .addOption(includeOption("take back changes to this path that are kept in doubt"))
    .option("--unfinished", "take back turns that a crash cut short, too")
    .action(async (session: string, { before, at, after }, command: Command) => {
      if ((before ?? at ?? after) === undefined)
        command.error("error: give --before, --at or --after; --before @-1 takes back the last turn");
      await (await import("../commands/rewind.ts")).rewind(session, command.optsWithGlobals());
    });

  define(program, "status", "say where a session and its files stand", ["status", "status 9c3e51aa"])
    .argument("[session]", SESSION, ".")
    .action(async (session: string, _, command: Command) =>
      (await import("../commands/status.ts")).status(session, command.optsWithGlobals()),
    );

  define(program, "diff", "show what a session, or one of its turns, changed in the files", [
    "diff                        # all that the latest session here has changed",
    "diff --at @-1               # its last turn",
    "diff --before @3 --since    # turn 3 and all after it",
  ])
    .argument("[session]", SESSION, ".")
    .addOption(
      new Option("--at <entry>", `the turn that has this entry: ${ENTRY}`).conflicts(["before", "after"]),
    )
    .addOption(new Option("--before <entry>", "the same; with --since, from before it").conflicts("after"))
    .option("--after <entry>", "the same; with --since, from the end of its turn")
    .option("--since", "all changes from that point on, and not its turn's")
    .option("--name-only", "leave out the lines")
    .action(async (session: string, { before, at, after, since }, command: Command) => {
      if (since && (before ?? at ?? after) === undefined)
        command.error("error: --since needs --before, --at or --after");
      await (await import("../commands/status.ts")).diff(session, command.optsWithGlobals());
    });

  define(
    program,
    "log",
    "list this project's restores, rewinds, merges, deletions, freed worktrees and undos",
    ["log", "log --all"],
  )
    .option("--all", "those of every project")
    .action(async (_, command: Command) =>
      (await import("../commands/history.ts")).log(command.optsWithGlobals()),
    );

  define(program, "undo", "take back an operation that log lists", [
    "undo             # this project's last; again, that undo",
    "undo 5be0c1d4 --dry-run",
  ])
    .argument("[operation]", "its id, or the start of that")
    .option("--dry-run", "only show what would change")
    .option("--diff", "show the changes line by line")
    .option("-y, --yes", "do not ask")
    .option("--force", "where a later edit conflicts, lose it; undo brings it back")
    .action(async (operation: string | undefined, _, command: Command) =>
      (await import("../commands/history.ts")).undo(operation, command.optsWithGlobals()),
    );

  define(program, "gc", "pack checkpoints, and free old backups and what no session refers to", [
    "gc --dry-run   # the space that is used, and what would be freed",
    "gc --trash",
  ])
    .option("--dry-run", "remove nothing")
    .option("--trash", "delete the trashed sessions for good, too")
    .option("--worktrees", "free worktrees that sessions use, too; each comes back when it is needed")
    .option("--force", "remove worktrees with work that exists nowhere else, too")
    .option("--forget-missing", "take the sessions in folders that are no longer there for deleted")
    .action(async (_, command: Command) => (await import("../commands/gc.ts")).gc(command.optsWithGlobals()));

  define(program, "hooks", "have Claude Code, Codex and pi take checkpoints in their own terminals", [
    "hooks install               # for every agent that is found",
    "hooks status                # whether they really fire",
    "hooks remove --agent codex",
  ])
    .addArgument(new Argument("[action]").choices(["install", "remove", "status"]).default("status"))
    .addOption(new Option("--agent <agent>", "only this agent").choices(["claude", "codex", "pi"]))
    .action(async (action: "install" | "remove" | "status", _, command: Command) =>
      (await import("../commands/hooks.ts")).hooks(action, command.optsWithGlobals()),
    );

  define(program, "extension", "have pi take checkpoints in its own terminal too", [
    "extension install",
    "extension remove",
  ])
    .addArgument(new Argument("[action]").choices(["install", "remove", "status"]).default("status"))
    .action(async (action: "install" | "remove" | "status", _, command: Command) =>
      (await import("../commands/extension.ts")).extension(action, command.optsWithGlobals()),
    );
}
