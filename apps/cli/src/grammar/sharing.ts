import { type Command, Option } from "commander";
import { collect, parseSize } from "./option-values.ts";
import { define, SESSION } from "./shared.ts";

const REMOTE = "a git remote, a URL or a path; by default the remembered one, else origin";

function addRemote(command: Command): Command {
  return command
    .option("--remote <remote>", REMOTE)
    .addOption(
      new Option("--max-mib <number>", "the most to download, and to unpack; 1024 by default").argParser(
        parseSize,
      ),
    );
}

function addRemoteOrBundle(command: Command, bundle: string): Command {
  return addRemote(command)
    .option("--remember", "use this --remote for the project from now on")
    .addOption(new Option("--bundle <file>", bundle).conflicts(["remote", "remember"]))
    .hook("preAction", () => {
      const { remember, remote } = command.opts();
      if (remember && remote === undefined) command.error("error: --remember needs --remote");
    });
}

function pathsOption(flag: string, description: string): Option {
  return new Option(`${flag} <path>`, `${description}; from the project's root; repeatable`).argParser(
    collect,
  );
}

export function addSharingCommands(program: Command): void {
  const push = define(
    program,
    "push",
    "share a session and its checkpoints through a git remote; shows what would go, and asks",
    [
      "push 9c3e51aa",
      "push . --family --remote git@example.com:team/sessions.git",
      "push 9c3e51aa --leave-out config/local.json --yes",
      "push 9c3e51aa --bundle login.bundle",
    ],
  ).argument("<session>", SESSION);
  addRemoteOrBundle(push, "write a file in place of a remote, or add to one")
    .option("--family", "its ancestors and all their forks too")
    .addOption(
      pathsOption("--leave-out", "keep a file or folder out of its checkpoints, in later pushes too"),
    )
    .addOption(pathsOption("--allow", "send a file although it seems to hold a secret"))
    .option("--again", "share it although it was taken down")
    .option("--dry-run", "only show what would go")
    .option("-y, --yes", "do not ask")
    .action(async (session: string, _, command: Command) =>
      (await import("../commands/sharing.ts")).push(session, command.optsWithGlobals()),
    );

  const pull = define(
    program,
    "pull",
    "bring the sessions on a git remote into this clone, with their checkpoints",
    ["pull", "pull --dry-run", "pull 9c3e51aa --remote sessions", "pull --bundle login.bundle"],
  ).argument("[sessions...]", "only these, by their ids or the start or end of those");
  addRemoteOrBundle(pull, "read a file in place of a remote")
    .option("--dry-run", "only show what is new there")
    .action(async (sessions: string[], _, command: Command) =>
      (await import("../commands/sharing.ts")).pull(sessions, command.optsWithGlobals()),
    );

  const unshare = define(
    program,
    "unshare",
    "take a session down from a git remote; says what that cannot recall, and asks",
    ["unshare 9c3e51aa", "unshare 9c3e51aa --forks --remote sessions --yes"],
  ).argument("<session>", `${SESSION}; or the id of one on the remote`);
  addRemote(unshare)
    .option("--forks", "your forks of it on the remote too")
    .option("--force", "even what someone else began")
    .option("--dry-run", "only show what would be taken down")
    .option("-y, --yes", "do not ask")
    .action(async (session: string, _, command: Command) =>
      (await import("../commands/sharing.ts")).unshare(session, command.optsWithGlobals()),
    );
}
