import type { Command } from "commander";
import { define, ENTRY, SESSION } from "./shared.ts";

export function addUpkeepCommands(program: Command): void {
  define(program, "rename", "name a session", ["rename 9c3e51aa 'Fix the login'"])
    .argument("<session>", SESSION)
    .argument("<name...>", "the new name; '' clears it")
    .action(async (session: string, name: string[], _, command: Command) =>
      (await import("../commands/annotate.ts")).rename(session, name.join(" "), command.optsWithGlobals()),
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
        const { label, listLabels } = await import("../commands/annotate.ts");
        if (entry === undefined && !clear) return listLabels(session, command.optsWithGlobals());
        if (entry === undefined || words.length > 0 === Boolean(clear))
          command.error("error: give an entry, then either a label or --clear");
        return label(session, entry, words.join(" "), command.optsWithGlobals());
      },
    );

  define(program, "rm", "move sessions to the trash; their forks stay as they are", ["rm 9c3e51aa"])
    .argument("<sessions...>", SESSION)
    .action(async (sessions: string[], _, command: Command) =>
      (await import("../commands/trash.ts")).remove(sessions, command.optsWithGlobals()),
    );

  const trash = define(program, "trash", "list the trash, or restore from it", [
    "trash",
    "trash restore 9c3e51aa",
  ]).allowExcessArguments(false);
  trash
    .command("list", { isDefault: true })
    .description("list the trashed sessions")
    .action(async (_, command: Command) =>
      (await import("../commands/trash.ts")).listTrash(command.optsWithGlobals()),
    );
  trash
    .command("restore")
    .description("put a session back where it was")
    .argument("<session>", SESSION)
    .action(async (session: string, _, command: Command) =>
      (await import("../commands/trash.ts")).restore(session, command.optsWithGlobals()),
    );

  define(program, "doctor", "find, explain and mend damage", ["doctor", "doctor 9c3e51aa --repair"])
    .argument("[session]", `${SESSION}; by default every session`)
    .option("--repair", "rewrite damaged files as they read, keeping a backup of each")
    .action(async (session: string | undefined, _, command: Command) =>
      (await import("../commands/doctor.ts")).doctor(session, command.optsWithGlobals()),
    );
}
