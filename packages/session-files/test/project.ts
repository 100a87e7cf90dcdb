import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { CheckpointRecorder, forkWithFiles, SessionFiles } from "@offshoot/session-files";
import { SessionStore } from "@offshoot/session-manager";
import { assistant, scratchFolder, user } from "@offshoot/test-kit";

const IDENTITY = {
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

export const sh = (cwd, script) =>
  execSync(`set -e; ${script}`, {
    cwd,
    env: { ...process.env, ...IDENTITY },
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

export function folder(script = ":") {
  const root = scratchFolder();
  sh(root, script);
  return root;
}

/** A repository whose first commit has what the script makes. */
export const repository = (script = ":") =>
  folder(`git init -qb main; ${script}; git add -A; git commit -q --allow-empty -m "$PWD"`);

/** Each file's text by its path, without git's own. */
export function filesIn(root) {
  return Object.fromEntries(
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((found) => found.isFile())
      .map(({ parentPath, name }) => relative(root, join(parentPath, name)))
      .filter((path) => !/(^|\/)\.git(\/|$)/.test(path))
      .map((path) => [path, readFileSync(join(root, path), "utf8").trim()]),
  );
}

/** A session whose turns are shell scripts, with the checkpoints that an agent's would have. */
export function sessionAt(file, store = new SessionStore()) {
  const open = () => store.open(file);
  const [id, cwd] = [open().getSessionId(), open().getCwd()];
  const write = (change) => {
    using session = open();
    return change(session);
  };
  const append = ({ customType, data }) => write((session) => session.appendCustomEntry(customType, data));
  const files = () => new SessionFiles(open(), store.options);

  /** Returns a function that ends the turn. */
  const begin = async (script) => {
    const recorder = new CheckpointRecorder({
      cwd,
      sessionFile: file,
      store: store.options,
      warn: () => undefined,
    });
    await recorder.start(append);
    write((session) => session.appendMessage(user(script).message));
    sh(cwd, script);
    return ({ isKilled = false } = {}) => {
      if (!isKilled) write((session) => session.appendMessage(assistant("Done").message));
      return recorder.end(isKilled ? () => undefined : append);
    };
  };
  const point = (turn, position) => ({ entryId: open().resolveEntry(`@${turn}`), position });
  return {
    id,
    file,
    cwd,
    open,
    files,
    begin,
    point,
    turn: async (script) => (await begin(script))(),
    /** To before a turn, counted from 1. */
    restore: (turn = 1, options = {}) => files().restore(point(turn, "before"), options),
    fork: async (options = {}) =>
      sessionAt(
        (await forkWithFiles(open(), { worktree: true, store: store.options, ...options })).file,
        store,
      ),
  };
}

/** A new session in a folder, after some turns. */
export async function sessionIn(cwd, ...scripts) {
  const session = sessionAt(new SessionStore().create(cwd).getSessionFile());
  for (const script of scripts) await session.turn(script);
  return session;
}
