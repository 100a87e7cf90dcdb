import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { CheckpointRecorder, forkWithFiles, SessionFiles } from "@offshoot/session-files";
import { SessionStore } from "@offshoot/session-manager";
import { Sharing } from "@offshoot/sharing";
import { assistant, scratchFolder, user } from "@offshoot/test-kit";

/** Made of parts, so that nothing takes this file for a leak. */
export const TOKEN = ["ghp", "Zq8Lw3Xc7Vb2Nm5Kj9Hg4Fd6Sa1Po0Iu8YtR"].join("_");

export const sh = (cwd, script, input) =>
  execSync(`set -e; ${script}`, { cwd, input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 }).trim();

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

export function bareRepository() {
  const remote = scratchFolder();
  sh(remote, "git init -q --bare -b main");
  return remote;
}

/** All that can be reached from a repository's refs, names and contents alike. */
export const allIn = (remote) =>
  sh(remote, "git rev-list --objects --all --no-object-names | git cat-file --batch");

/** A bare remote whose first commit has what the script makes, and two people with a clone and a home each. */
export function team(script = "echo 1 > a") {
  const remote = bareRepository();
  const first = person("first", remote);
  sh(first.root, `${script}; git add -A; git commit -qm First; git push -q origin HEAD:main`);
  return { remote, first, second: person("second", remote) };
}

export function person(name, remote) {
  const [home, root] = [scratchFolder(), scratchFolder()];
  const author = { name, email: `${name}@example.com` };
  sh(root, `git clone -q -c user.name=${name} -c user.email=${author.email} '${remote}' .`);
  const store = new SessionStore({ home: join(home, "offshoot"), agentDir: join(home, "pi"), cwd: root });
  const sharing = new Sharing({ store });
  const session = (id) => sessionOf(store, sharing, id);
  const start = async (...scripts) => {
    const started = session(store.create(root).getSessionId());
    for (const script of scripts) await started.turn(script);
    return started;
  };
  return { home, root, author, store, sharing, session, start, pull: (options) => sharing.pull(options) };
}

/** A session whose turns are shell scripts, with the checkpoints that an agent's would have. */
function sessionOf(store, sharing, id) {
  const open = () => store.open(id);
  const write = (change) => {
    using session = open();
    return change(session);
  };
  const append = ({ customType, data }) => write((session) => session.appendCustomEntry(customType, data));
  const textOf = (entries) =>
    entries.flatMap(({ message }) => (message?.role === "user" ? message.content[0].text : []));
  const point = (turn, position) => ({ entryId: open().resolveEntry(`@${turn}`), position });
  return {
    id,
    open,
    write,
    point,
    async turn(script, { prompt = script, reply = "Done" } = {}) {
      const [cwd, sessionFile] = [open().getCwd(), open().getSessionFile()];
      const recorder = new CheckpointRecorder({
        cwd,
        sessionFile,
        store: store.options,
        warn: () => undefined,
      });
      await recorder.start(append);
      write((session) => session.appendMessage(user(prompt).message));
      sh(cwd, script);
      write((session) => session.appendMessage(assistant(reply).message));
      await recorder.end(append);
    },
    push: (options) => sharing.push(open(), options),
    files: () => new SessionFiles(open(), store.options),
    text: () => readFileSync(open().getSessionFile(), "utf8"),
    /** On the active branch, and on all. */
    prompts: () => textOf(open().getBranch()),
    allPrompts: () => textOf(open().getEntries()),
    async fork(options = {}) {
      const { sessionId, cwd, notes } = await forkWithFiles(open(), {
        worktree: true,
        store: store.options,
        ...options,
      });
      return { ...sessionOf(store, sharing, sessionId), cwd, notes };
    },
  };
}
