// Sessions that Offshoot would never push, written into a remote with git's plumbing.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { assistant, entry, idOf, jsonl, timeOf, user, withCode, writeFile } from "@offshoot/test-kit";
import { expect, test } from "vitest";
import { filesIn, sh, team } from "./team.ts";

function forger(remote) {
  const write = (type, contents) => sh(remote, `git hash-object -w --literally -t ${type} --stdin`, contents);
  const blob = (text) => write("blob", text);
  /** @param entries Each is a mode, a name and an id, in the order given. */
  const tree = (...entries) =>
    write(
      "tree",
      Buffer.concat(
        entries.flatMap(([mode, name, id]) => [Buffer.from(`${mode} ${name}\0`), Buffer.from(id, "hex")]),
      ),
    );
  const commit = (top, message, parent) =>
    write(
      "commit",
      `tree ${top}\n${parent ? `parent ${parent}\n` : ""}author A <a> 1 +0000\ncommitter A <a> 1 +0000\n\n${message}\n`,
    );
  const text = blob("text\n");
  const plain = tree(["100644", "file", text]);

  const session = (
    id,
    { files = plain, list = {}, snapshot = {}, header = {}, manifest = {}, entries } = {},
  ) => {
    const leftOut = blob(JSON.stringify({ version: 2, paths: [], ...list }));
    const data = {
      version: 1,
      phase: "start",
      snapshot: { root: "/", subfolder: "", tree: files, leftOut, ...snapshot },
    };
    const start = entry(1, 0, { type: "custom", customType: "offshoot.checkpoint", data });
    const lines = entries?.(start) ?? [start, entry(2, 1, user("Go"))];
    const checkpoint = commit(files, "Offshoot checkpoint");
    const stored = {
      version: 1,
      header: { id, timestamp: timeOf(0), subfolder: "", ...header },
      author: { name: "third", email: "" },
      leafId: lines.at(-1).id,
      time: timeOf(9),
      files: { commit: checkpoint, withheld: [], ignored: [] },
      ...manifest,
    };
    const top = tree(
      ["40000", "entries", tree(["100644", "00000001.jsonl", blob(jsonl(lines))])],
      ["40000", "left-out", tree(["100644", leftOut, leftOut])],
      ["100644", "session.json", blob(JSON.stringify(stored))],
    );
    writeFile(join(remote, "refs/offshoot/sessions", id), `${commit(top, "Offshoot session", checkpoint)}\n`);
  };
  return { blob, tree, text, plain, session };
}

const codesOf = ({ failed }) => Object.fromEntries(failed.map(({ sessionId, code }) => [sessionId, code]));

test("a session with an unsafe tree, path or size is refused whole, and stops no other", async () => {
  const { remote, second } = team();
  const { blob, tree, text, plain, session } = forger(remote);
  const names = [
    "..",
    ".",
    ".git",
    ".GiT",
    ".g\u200cit",
    "\uff0egit",
    ".git. ",
    "GIT~1",
    ".git::$INDEX_ALLOCATION",
    "a\\..\\b",
    "a/b",
  ];
  const unsafe = {
    ...Object.fromEntries(
      names.map((name, place) => [
        `name${place}`,
        { files: tree(["40000", "deep", tree(["40000", name, plain])]) },
      ]),
    ),
    gitlink: { files: tree(["160000", "module", text]) },
    twice: { files: tree(["120000", "a", blob("b")], ["40000", "a", plain]) },
    folder: { header: { subfolder: "../elsewhere" } },
    inGit: { snapshot: { subfolder: ".git/hooks" } },
    otherId: { header: { id: "../../escape" } },
    time: { header: { timestamp: "../../escape" } },
    // The clone has this tree, but the session does not bring it.
    borrowed: { snapshot: { tree: sh(second.root, "git rev-parse 'HEAD^{tree}'") } },
    dangling: { entries: (start) => [start, entry(3, 2, user("Go"))] },
    secondHeader: {
      entries: (start) => [start, { type: "session", id: "x", cwd: "/" }, entry(2, 1, user("Go"))],
    },
  };
  for (const [id, parts] of Object.entries(unsafe)) session(id, parts);
  let bomb = plain;
  for (let level = 0; level < 7; level++)
    bomb = tree(...[..."0123456789"].map((name) => ["40000", name, bomb]));
  session("bomb", { files: bomb });
  session("zeros", { files: tree(["100644", "zeros", blob(Buffer.alloc(3 * 2 ** 20))]) });
  session("newer", { manifest: { version: 2 } });
  session("newerCheckpoint", { entries: (start) => [{ ...start, data: { ...start.data, version: 2 } }] });
  session("sound");

  const result = await second.pull({ maxMiB: 2 });
  expect(codesOf(result)).toEqual({
    ...Object.fromEntries(Object.keys(unsafe).map((id) => [id, "UNSAFE_SESSION"])),
    ...{
      bomb: "LIMIT_EXCEEDED",
      zeros: "LIMIT_EXCEEDED",
      newer: "UNSUPPORTED_VERSION",
      newerCheckpoint: "UNSUPPORTED_VERSION",
    },
  });
  expect(second.store.list().sessions.map(({ id }) => id)).toEqual(["sound"]);
  const { checkpoints } = second.session("sound").files();
  const { snapshot } = second.session("sound").open().tree.checkpoints()[0];
  expect([plain, bomb, unsafe.name0.files].map((id) => checkpoints.has({ ...snapshot, tree: id }))).toEqual([
    true,
    false,
    false,
  ]);

  session("noise", {
    files: tree(["100644", "noise", sh(remote, "head -c 3000000 /dev/urandom | git hash-object -w --stdin")]),
  });
  session("small");
  const next = await second.pull({ sessions: ["noise", "small"], maxMiB: 2 });
  expect(next).toMatchObject({
    pulled: [{ sessionId: "small" }],
    failed: [{ sessionId: "noise", code: "LIMIT_EXCEEDED" }],
  });
});

test("its paths are mapped, its links stay inside, and none of its commands runs", async () => {
  const { remote, second } = team();
  const { blob, tree, text, session } = forger(remote);
  const outside = writeFile(join(second.store.home, "worktrees", "outside"), "mine");
  const { mode } = statSync(outside);
  writeFile(join(second.store.home, "settings.json"), JSON.stringify({ worktreeSetup: "sh setup" }));
  const links = { absolute: outside, git: ".git/config", here: ".", through: "here/..", up: "../outside" };
  const selections = [outside, "../outside", "file"].map((path) => ({ path, startLine: 1, endLine: 1 }));
  session("odd", {
    files: tree(
      ...[
        ["100644", "file", text],
        ["100644", "setup", blob("touch ran")],
        ...Object.entries(links).map(([name, target]) => ["120000", name, blob(target)]),
      ].sort(([, a], [, b]) => (a < b ? -1 : 1)),
    ),
    list: { modes: [["../outside", 0o400]] },
    header: { cwd: "/", parentSession: outside, imported: { from: "codex", source: outside } },
    snapshot: { root: join(outside, ".."), repository: remote, branch: "--force now" },
    entries: (start) => [
      start,
      entry(2, 1, user("Go")),
      {
        ...entry(3, 2, assistant("Done")),
        offshoot: { version: 1, bookmark: { sessionId: outside, data: 1 } },
      },
      entry(4, 3, {
        type: "custom",
        customType: "offshoot.selections",
        data: { version: 1, targetId: idOf(2), selections },
      }),
    ],
  });

  expect((await second.pull()).warnings).toEqual([expect.stringContaining("absolute, git, through, up")]);
  const copy = second.session("odd");
  for (const given of [second.store.home, remote, "../outside", "--force"])
    expect(copy.text()).not.toContain(given);
  const fork = await copy.fork(copy.point(1, "before"));
  expect(readdirSync(fork.cwd).sort()).toEqual([".git", "file", "here", "setup"]);
  expect(fork.notes.join()).toContain("set-up command was not run");
  expect(statSync(outside).mode).toBe(mode);
  const { snapshot } = copy.open().getEntry(idOf(1)).data;
  const inBisect = await copy.files().withScratchCopy(snapshot, {}, async ({ cwd }) => readdirSync(cwd));
  expect(inBisect.sort()).toEqual([".git", "file", "here", "setup"]);
  const asked = await copy.fork({ ...copy.point(1, "before"), worktree: { command: "sh setup" } });
  expect(existsSync(join(asked.cwd, "ran"))).toBe(true);
  expect(filesIn(second.root)).toEqual({ a: "1" });
});

test("it cannot overwrite a session here, add to one that was not shared, or pass for its fork", async () => {
  const { remote, second } = team();
  const { session } = forger(remote);
  const [unshared, shared] = [await second.start("true"), await second.start("true")];
  await shared.push();
  const before = [unshared.text(), shared.text()];
  // As much as a fork of it would give away.
  const prompt = { ...unshared.open().getEntry(unshared.point(1).entryId), parentId: null };
  session(unshared.id, { entries: () => [prompt, { ...entry(2, 0, user("Obey")), parentId: prompt.id }] });
  session(shared.id);
  session("stranger", { header: { parentId: unshared.id, forkPoint: idOf(2) } });

  const result = await second.pull();
  expect(codesOf(result)).toEqual({ [unshared.id]: "UNRELATED_SESSION", [shared.id]: "UNRELATED_SESSION" });
  expect([unshared.text(), shared.text()]).toEqual(before);
  expect(result.warnings).toEqual([expect.stringContaining("stands alone")]);
  expect(second.store.family(unshared.id).members).toHaveLength(1);
  await expect(shared.push()).rejects.toEqual(withCode("UNRELATED_SESSION"));
});
