import { execSync } from "node:child_process";
import { Experiments } from "@offshoot/experiments";
import { CheckpointRecorder, forkWithFiles, SessionFiles } from "@offshoot/session-files";
import { SessionStore } from "@offshoot/session-manager";
import { assistant, scratchFolder, user } from "@offshoot/test-kit";

export const sh = (cwd, script) =>
  execSync(`set -e; ${script}`, { cwd, encoding: "utf8", stdio: "pipe" }).trimEnd();

/** A repository that knows its user. Unless told otherwise, its first commit has what the script makes. */
export function repository(script = ":", { commits = true } = {}) {
  const root = scratchFolder();
  sh(root, `git init -qb main; git config user.name Test; git config user.email test@example.com; ${script}`);
  if (commits) sh(root, "git add -A; git commit -q --allow-empty -m First");
  return root;
}

/** A session whose turns are shell scripts, with the checkpoints that an agent's would have. */
export function sessionIn(cwd, file = new SessionStore().create(cwd).getSessionFile()) {
  const store = new SessionStore();
  const open = () => store.open(file);
  const write = (change) => {
    using session = open();
    return change(session);
  };
  const append = ({ customType, data }) => write((session) => session.appendCustomEntry(customType, data));
  /** Returns a function that ends the turn with a reply; or with "killed", as a crash would. */
  const begin = async (script, prompt = script) => {
    const recorder = new CheckpointRecorder({ cwd, sessionFile: file, warn: () => undefined });
    await recorder.start(append);
    write((session) => session.appendMessage(user(prompt).message));
    sh(cwd, script);
    return (reply = "Done") => {
      if (reply === "killed") return recorder.end(() => undefined);
      write((session) => session.appendMessage(assistant(reply).message));
      return recorder.end(append);
    };
  };
  const before = (turn) => ({ entryId: open().resolveEntry(`@${turn}`), position: "before" as const });
  return {
    id: open().getSessionId(),
    file,
    cwd,
    begin,
    sh: (script) => sh(cwd, script),
    turn: async (script, prompt = script, reply = "Done") => (await begin(script, prompt))(reply),
    commit: (options = {}) => new Experiments().commit(file, options),
    restore: (turn) => new SessionFiles(open()).restore(before(turn)),
    rewind: async (turn) => {
      using session = open();
      await new SessionFiles(session).rewind(before(turn));
    },
    fork: async (options = {}) => {
      const fork = await forkWithFiles(open(), { worktree: true, ...options });
      return sessionIn(fork.cwd, fork.file);
    },
  };
}
