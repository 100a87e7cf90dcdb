import { existsSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Experiments } from "@offshoot/experiments";
import { collectGarbage } from "@offshoot/session-files";
import { assistant, scratchFolder, withCode, writeFile } from "@offshoot/test-kit";
import { expect, test } from "vitest";
import { allIn, bareRepository, filesIn, person, sh, TOKEN, team } from "./team.ts";

const ids = (sessions) => sessions.map(({ sessionId }) => sessionId);
const stateOf = (root) => sh(root, "find .git -type f ! -name index | sort | xargs cksum");

test("a family goes with its files, and a colleague forks, compares, merges, restores and blames", async () => {
  const { remote, first, second } = team("echo 1 > a; echo kept > b");
  const parent = await first.start("echo 2 >> a", "echo 3 >> a; echo new > c");
  const fork = await parent.fork(parent.point(2, "before"));
  await fork.turn("echo forked > b; git commit -qam Forked");
  // Settings and hooks that would send more, or stop it.
  writeFile(join(first.root, ".git/hooks/pre-push"), "#!/bin/sh\nexit 1\n");
  sh(first.root, "chmod +x .git/hooks/pre-push; git tag -am v1 v1; git config push.followTags true");
  for (const { root } of [first, second])
    sh(root, "git config --add remote.origin.fetch '+refs/*:refs/all/*'");
  const before = [stateOf(first.root), stateOf(second.root)];

  const preview = await fork.push({ family: true, dryRun: true });
  expect(preview).toMatchObject({
    remote: { name: "origin", url: remote },
    pushed: [{ sessionId: parent.id, turns: 2, status: "new" }, { sessionId: fork.id }],
    files: { neverCommitted: ["c"], edited: ["a"], unpushed: ["b"] },
    unpushedCommits: [{ subject: "Forked" }],
  });
  expect(sh(remote, "git for-each-ref refs/offshoot")).toBe("");
  await fork.push({ family: true, expectedPlanId: preview.planId });
  expect(sh(remote, "git for-each-ref --format='%(refname)'; git fsck --strict").split("\n")).toEqual([
    "refs/heads/main",
    ...[parent.id, fork.id].map((id) => `refs/offshoot/sessions/${id}`),
  ]);
  expect(sh(scratchFolder(), `git clone -q --no-local ${remote} .; git rev-list --all --count`)).toBe("1");

  expect((await second.pull({ dryRun: true })).pulled).toMatchObject([
    { title: "echo 2 >> a", turns: 2 },
    {},
  ]);
  expect(second.store.list().sessions).toEqual([]);
  expect(ids((await second.pull()).pulled)).toEqual([parent.id, fork.id]);
  expect([stateOf(first.root), stateOf(second.root)]).toEqual(before);
  expect(second.store.list().sessions).toMatchObject([
    { id: parent.id, cwd: second.root, shared: { author: first.author } },
    { id: fork.id, cwd: second.root, parentSessionId: parent.id, depth: 1 },
  ]);
  // What was pulled stands by itself, and outlives a collection.
  rmSync(join(second.store.home, "cache"), { recursive: true });
  await collectGarbage(second.store);

  const [copy, forkCopy] = [second.session(parent.id), second.session(fork.id)];
  expect(filesIn((await copy.fork(copy.point(2, "before"))).cwd)).toEqual({ a: "1\n2", b: "kept" });
  expect(filesIn((await copy.fork()).cwd)).toEqual({ a: "1\n2\n3", b: "kept", c: "new" });
  const lab = new Experiments({ store: second.store });
  const { files } = await lab.compare({ session: copy.open() }, { session: forkCopy.open() });
  expect(files.map(({ path }) => path)).toEqual(["a", "b", "c"]);
  expect((await lab.blame(copy.open(), "c", { line: 1 })).entryId).toBe(copy.point(2).entryId);
  expect((await copy.files().diff()).files.map(({ path }) => path)).toEqual(["a", "c"]);

  writeFile(join(second.root, "mine"), "mine");
  const restored = async (turn, position) => {
    await copy.files().restore(copy.point(turn, position));
    return filesIn(second.root);
  };
  expect(await restored(1, "after")).toEqual({ a: "1\n2", b: "kept", mine: "mine" });
  expect(await restored(2, "after")).toEqual({ a: "1\n2\n3", b: "kept", c: "new", mine: "mine" });
  expect(await lab.merge(forkCopy.open(), { summary: "Merged" })).toMatchObject({ changed: ["b"], kept: [] });
  expect(filesIn(second.root)).toMatchObject({ a: "1\n2\n3", b: "forked" });
  expect(await restored(1, "before")).toEqual({ a: "1", b: "kept", mine: "mine" });

  // One who has the work from git goes back from there.
  sh(first.root, "git add -A; git commit -qm Work; git push -q --no-verify");
  const third = person("third", remote);
  await third.pull({ sessions: [parent.id.slice(-8)] });
  await third.session(parent.id).files().restore(copy.point(2, "before"));
  expect(filesIn(third.root)).toEqual({ a: "1\n2", b: "kept" });
});

test("two people carry one session on: both ways survive, and the original is only added to", async () => {
  const { remote, first, second } = team();
  const third = person("third", remote);
  const own = await first.start();
  await own.turn("echo 2 >> a", { prompt: `Use ${TOKEN} in ${first.root}/a` });
  await own.push();
  await Promise.all([second.pull(), third.pull()]);
  const [copy, watcher] = [second.session(own.id), third.session(own.id)];
  expect(copy.prompts()).toEqual([`Use [masked GitHub token] in ${second.root}/a`]);

  await own.turn("echo first >> a");
  await copy.files().restore(copy.point(1, "after"));
  await copy.turn("echo second >> a");
  const original = own.text();
  const raced = await Promise.all([own.push(), copy.push()]);
  expect(raced.map(({ pushed }) => pushed[0].turns)).toEqual([1, 1]);
  expect((await first.pull()).pulled).toMatchObject([{ turns: 1, authors: [second.author], moved: false }]);
  expect((await second.pull()).pulled).toMatchObject([{ turns: 1, authors: [first.author], moved: false }]);
  expect(own.text().startsWith(original)).toBe(true);
  expect([own, copy].map((each) => each.prompts()[1])).toEqual(["echo first >> a", "echo second >> a"]);
  for (const each of [own, copy]) expect(each.allPrompts()).toHaveLength(3);
  expect(copy.open().getEntry(copy.point(2).entryId).offshoot.author).toEqual(second.author);

  // It settles: neither has anything more to send or to take.
  for (const each of [own, copy]) expect((await each.push()).pushed).toEqual([]);
  expect(await first.pull()).toMatchObject({ pulled: [], unchanged: [{ sessionId: own.id }] });

  // The other's turn never ran in this folder: it is not taken back here, and can be gone to.
  await own.files().restore({ entryId: copy.point(2).entryId, position: "after" });
  expect(filesIn(first.root).a).toBe("1\n2\nsecond");
  await own.files().restore(own.point(2, "before"));
  expect(filesIn(first.root).a).toBe("1\n2");

  // One who only watches follows along, and their own session stays the one that `.` means.
  const theirs = await third.start("true");
  await copy.turn("echo more >> a");
  expect(second.sharing.placesOf(copy.open())).toMatchObject([{ name: "origin", unsentTurns: 1 }]);
  await copy.push();
  expect((await third.pull()).pulled).toMatchObject([{ turns: 3, moved: true }]);
  expect(watcher.prompts().slice(1)).toEqual(["echo second >> a", "echo more >> a"]);
  expect(third.store.open(".").getSessionId()).toBe(theirs.id);
});

test("no secret, ignored file or local path travels, and a secret in any checkpoint stops the push", async () => {
  const { remote, first, second } = team(
    `echo '.env\nplans' > .gitignore; echo 'key = "${TOKEN}1"' > fixture`,
  );
  const password = "Xk29fjq0Zp71mmQw";
  sh(
    first.root,
    "echo DB=vT4hq81LzzPe05ua > .env; echo hidden > plans; ln -s /etc/hosts out; ln -s fixture in",
  );
  const own = await first.start("echo more >> fixture");
  await own.turn(`echo 'token = "${TOKEN}"' > local.ini`, {
    prompt: `The password is "${password}"`,
    reply: "It is vT4hq81LzzPe05ua",
  });
  await own.turn("rm local.ini");
  own.write((session) =>
    session.appendEntry({
      ...assistant(`See ${first.root}/fixture`),
      ...{ id: "0000aaaa", parentId: session.getLeafId(), timestamp: new Date().toISOString() },
      offshoot: {
        version: 1,
        bookmark: { sessionId: "native-session", data: {} },
        refused: ["run a command: native-session"],
      },
    }),
  );

  const secrets = [{ path: "local.ini", line: 1, kind: "GitHub token" }];
  expect((await own.push({ dryRun: true })).secrets).toEqual(secrets);
  await expect(own.push()).rejects.toMatchObject({
    code: "SECRET_FOUND",
    detail: "local.ini:1: GitHub token",
  });
  expect(sh(remote, "git for-each-ref refs/offshoot")).toBe("");
  expect((await own.push({ allow: ["local.ini"], dryRun: true })).secrets).toEqual([]);
  expect((await own.push({ leaveOut: ["local.ini"] })).files.leftOut).toEqual(["local.ini", "out"]);

  // What was left out stays out, and a secret that was named in an earlier push is still known.
  await own.turn(`echo '${TOKEN}' > local.ini`, { prompt: `Try ${password} again` });
  expect((await own.push()).pushed).toMatchObject([{ status: "updated", entries: 4 }]);
  const everything = allIn(remote).replaceAll(`${TOKEN}1`, "");
  const fingerprint = sh(first.root, "git hash-object plans").slice(0, 12);
  for (const local of [
    TOKEN,
    password,
    "vT4hq81",
    first.root,
    first.home,
    "/etc/hosts",
    "native-session",
    '"plans"',
    fingerprint,
  ])
    expect(everything).not.toContain(local);

  await second.pull();
  const copy = second.session(own.id);
  const fork = await copy.fork(copy.point(2, "after"));
  expect(fork.notes.join()).toContain("local.ini (withheld)");
  expect(readlinkSync(join(fork.cwd, "in"))).toBe("fixture");
  expect((await copy.files().diff(copy.point(2))).unshown).toEqual([
    { path: "local.ini", reason: "withheld" },
  ]);

  // A fork's name quotes the start of the first prompt.
  const named = await first.start();
  await named.turn("true", { prompt: `${"Log in. ".repeat(5)}With ${TOKEN}` });
  await (await named.fork({ worktree: false })).push({ leaveOut: ["local.ini"] });
  expect(allIn(remote).replaceAll(`${TOKEN}1`, "")).not.toContain(TOKEN.slice(0, 8));

  // Of a long file, only what has changed is searched.
  await named.turn("rm local.ini; seq 9000 > long");
  await named.turn(`sed '4000s/.*/${TOKEN}/' long > edited; mv edited long`);
  expect((await named.push({ dryRun: true, leaveOut: ["local.ini"] })).secrets).toMatchObject([
    { path: "long", line: 4000 },
  ]);

  const { planId } = await own.push({ dryRun: true });
  await own.turn("true");
  await expect(own.push({ expectedPlanId: planId })).rejects.toEqual(withCode("SESSION_CHANGED"));
});

test("a push sends no file that the remote has, even when its branch has moved on, and then only what is new", async () => {
  const { remote, first, second } = team("head -c 300000 /dev/urandom > large");
  sh(second.root, "git commit -q --allow-empty -m Later; git push -q");
  // Each push is then kept as the pack that it came in.
  sh(remote, "git config receive.unpackLimit 1");
  const sizes = () => sh(remote, "cat objects/pack/*.pack | wc -c");
  const own = await first.start();
  const reply = sh(remote, "seq 20000 | sort -R");
  await own.turn("head -c 100000 /dev/urandom > uncommitted", { reply });
  await own.push();
  const once = Number(sizes());
  expect(once).toBeLessThan(200_000);
  await own.turn("echo 2 > a");
  await own.push();
  expect(Number(sizes()) - once).toBeLessThan(5000);
  // A colleague's checkpoint that lacks the file has gone in between.
  await second.pull();
  await second.session(own.id).turn("true");
  await second.session(own.id).push();
  await own.turn("echo 3 > a");
  expect((await own.push()).files).toMatchObject({ neverCommitted: ["a"] });
  expect(Number(sizes()) - once).toBeLessThan(15_000);
  // A fork has its own copy of the text, and shares the files.
  await (await own.fork()).push();
  expect(Number(sizes()) - once).toBeLessThan(90_000);
});

test("a private remote is remembered, and a bundle needs no remote", async () => {
  const { remote, first, second } = team();
  const [hidden, file] = [bareRepository(), join(scratchFolder(), "sessions.bundle")];
  const [own, other] = [await first.start("echo 2 >> a"), await first.start("echo b > b")];
  sh(
    first.root,
    `git config -- remote.--all.url nowhere:; git config -- remote.--all.pushurl team:; git config url.${hidden}.insteadOf team:`,
  );
  expect(await own.push({ remote: "--all" })).toMatchObject({ remote: { url: hidden }, remembered: true });
  await other.push();
  expect(sh(hidden, "git for-each-ref").split("\n")).toHaveLength(2);
  expect(sh(remote, "git for-each-ref refs/offshoot")).toBe("");
  expect(await other.push({ remote: "origin" })).toMatchObject({ remembered: false });
  expect((await first.sharing.remotesOf(first.root)).usual).toBe("--all");
  await expect(own.push({ remote: "--receive-pack=touch ran" })).rejects.toEqual(
    withCode("NO_REMOTE", "origin, --all"),
  );
  await expect(own.push({ remote: "ssh://-oProxyCommand=true/x" })).rejects.toEqual(
    withCode("INVALID_ARGUMENT"),
  );

  // The repository's own ssh command, and a remote helper.
  const ssh = writeFile(join(first.home, "ssh"), 'for last; do :; done; eval "$last"');
  sh(first.root, `git config core.sshCommand 'sh ${ssh}'; git config protocol.ext.allow always`);
  for (const url of [`host.invalid:${bareRepository()}`, `ext::git %s ${bareRepository()}`])
    expect(ids((await own.push({ remote: url })).pushed)).toEqual([own.id]);

  for (const each of [own, other]) await each.push({ bundle: file });
  sh(second.root, `git bundle verify ${file}`);
  await expect(own.push({ bundle: "a" })).rejects.toEqual(withCode("FILE_EXISTS"));
  expect(readFileSync(join(first.root, "a"), "utf8")).toBe("1\n2\n");
  const plain = scratchFolder();
  expect(ids((await second.pull({ cwd: plain, bundle: file })).pulled)).toEqual([own.id, other.id]);
  expect(filesIn((await second.session(other.id).fork()).cwd)).toEqual({ a: "1\n2", b: "b" });
  await expect(second.pull({ cwd: plain })).rejects.toEqual(withCode("NO_REMOTE"));

  // What is in the trash stays there. What is gone comes back, although the mirror's files went with it.
  first.store.trash(own.id);
  expect(await first.pull({ remote: hidden })).toMatchObject({
    pulled: [],
    trashed: [{ sessionId: own.id }],
  });
  expect(await first.pull({ remote: hidden, sessions: [own.id], dryRun: true })).toMatchObject({
    unchanged: [{ sessionId: own.id }],
    trashed: [],
  });
  expect(first.store.listTrash()).toMatchObject([{ id: own.id }]);
  first.store.trash(other.id);
  await collectGarbage(first.store, { trash: true });
  expect(ids((await first.pull({ remote: hidden })).pulled)).toEqual([own.id, other.id]);
  expect(existsSync(join((await first.session(other.id).fork()).cwd, "b"))).toBe(true);
});

test("a take-down removes the session, says what it cannot recall, and is not undone unasked", async () => {
  const { remote, first, second } = team();
  const own = await first.start("echo regretted > b");
  const ownFork = await own.fork({ worktree: false });
  const stoppedAt = (stage) => {
    const stop = new AbortController();
    return { signal: stop.signal, onProgress: (progress) => progress.stage === stage && stop.abort() };
  };
  await expect(own.push(stoppedAt("sending"))).rejects.toEqual(withCode("CANCELLED"));
  expect((await own.push({ family: true })).pushed).toHaveLength(2);
  await expect(second.pull(stoppedAt("saving"))).rejects.toEqual(withCode("CANCELLED"));
  expect((await second.pull()).pulled).toHaveLength(2);
  const copy = second.session(own.id);
  await copy.turn("true");
  await copy.push();

  await expect(second.sharing.takeDown(own.id)).rejects.toEqual(withCode("FORBIDDEN", "first's"));
  const preview = await first.sharing.takeDown(own.id, { dryRun: true });
  expect(ids(preview.forksLeft)).toEqual([ownFork.id]);
  expect(preview.warnings.join()).toMatch(/keeps their copy.*change it.*turns that second wrote/);
  expect(allIn(remote)).toContain("regretted");
  expect(ids((await first.sharing.takeDown(own.id, { forks: true })).takenDown)).toEqual([
    own.id,
    ownFork.id,
  ]);

  await copy.turn("true");
  await expect(copy.push()).rejects.toEqual(withCode("TAKEN_DOWN", "first took it down"));
  await expect((await copy.fork({ worktree: false })).push()).rejects.toEqual(withCode("TAKEN_DOWN"));
  expect(allIn(remote)).not.toContain("regretted");
  expect((await second.pull()).takenDown).toMatchObject([{ sessionId: own.id, by: first.author }, {}]);
  expect(second.sharing.placesOf(copy.open())).toMatchObject([{ takenDown: true }]);
  expect((await person("third", remote).pull()).pulled).toEqual([]);
  expect((await own.push({ again: true })).pushed).toMatchObject([{ status: "new", turns: 1 }]);
});

test("an empty name does not mean a remote's only session", async () => {
  const { first, second } = team();
  await (await first.start("true")).push();
  await expect(second.pull({ sessions: [""] })).rejects.toEqual(withCode("SESSION_NOT_FOUND"));
  await expect(second.sharing.takeDown("", { force: true })).rejects.toEqual(withCode("SESSION_NOT_FOUND"));
});
