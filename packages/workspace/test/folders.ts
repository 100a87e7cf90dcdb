import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, writeFile } from "@offshoot/test-kit";
import { CheckpointStore } from "@offshoot/workspace";

/** On exFAT everyone may do anything with every file and folder. */
const hasModes = (root) => (lstatSync(root).mode & 0o777) !== 0o777;

/** Every file below a folder, by a name of one character a byte: its contents, with marks for links and executables. */
export function contentsOf(root, { withGit = false } = {}, prefix = "") {
  const at = (path) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, "latin1")]);
  return Object.fromEntries(
    readdirSync(at(prefix), "latin1").flatMap((name) => {
      const [path, stats] = [prefix + name, lstatSync(at(prefix + name))];
      if (name === ".git" && !withGit) return [];
      if (stats.isDirectory()) return Object.entries(contentsOf(root, { withGit }, `${path}/`));
      if (stats.isSymbolicLink()) return [[path, `-> ${readlinkSync(at(path))}`]];
      return [
        [path, (hasModes(root) && stats.mode & 0o100 ? "(x) " : "") + readFileSync(at(path), "latin1")],
      ];
    }),
  );
}

/** A folder, a store, and one owner's turns in it. */
export function project(root = scratchFolder(), options = {}) {
  const home = options.home ?? scratchFolder();
  const store = new CheckpointStore({ home, ...options });
  const spans = [];
  const write = (files) => {
    for (const [path, text] of Object.entries(files)) writeFile(join(root, path), text);
  };
  return {
    root,
    home,
    store,
    spans,
    write,
    contents: () => contentsOf(root),
    turn: async (change) => {
      const [start, time] = [await store.snapshot(root), Date.now()];
      await (typeof change === "function" ? change() : write(change));
      spans.push({ start, time, end: await store.snapshot(root) });
    },
    /** To before a turn, counted from 0. */
    restore: (turn = 0, restoring = {}) =>
      store.restore(root, "owner", { spans: spans.slice(turn), since: spans[turn].time }, restoring),
    undo: (restoring = {}) => store.restore(root, "owner", "undo", restoring),
    copy: (snapshot, setUp = undefined) =>
      store.createWorktree(snapshot, setUp, async (worktree) => worktree),
  };
}
