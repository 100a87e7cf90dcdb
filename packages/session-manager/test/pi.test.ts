// pi is the judge here. It rewrites what it opens, so it only ever gets copies.
import { copyFileSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { SessionManager as Pi } from "@earendil-works/pi-coding-agent";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  conversation,
  gist,
  hasSharedFiles,
  idOf,
  ORDINARY_VARIANTS,
  randomCut,
  scratchFolder,
  sessionText,
  sharedFiles,
  sharedFolder,
  user,
  version1Text,
  withCode,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";

const copyOf = (file) => writeFile(join(scratchFolder(), basename(file)), readFileSync(file));

function piContextAt(pi, leafId) {
  if (leafId === null) pi.resetLeaf();
  else pi.branch(leafId);
  return pi.buildSessionContext();
}

it("pi opens our fork of any tree with the context that it builds for the source at the cut", () => {
  fc.assert(
    fc.property(randomCut, ({ entries, entryId, position }) => {
      const file = writeInStore("source.jsonl", sessionText(entries));
      const source = SessionManager.open(file);
      const { leafId } = source.tree.cut({ entryId, position });
      const expected = piContextAt(Pi.open(file), leafId);
      const result = source.fork({ entryId, position });
      const fork = Pi.open(result.file);

      expect(source.tree.context(leafId)).toStrictEqual(expected);
      expect(fork.buildSessionContext()).toStrictEqual(expected);
      expect([fork.getSessionId(), fork.getSessionName()]).toEqual([result.sessionId, result.name]);
      for (const { id } of fork.getEntries())
        expect(fork.getLabel(id)).toBe(SessionManager.open(result.file).getLabel(id));
    }),
  );
});

it("the same calls write the same entries", () => {
  const system = (fields) => ({ role: "system", content: "", timestamp: 1, ...fields });
  const drive = (manager) => {
    manager.appendModelChange("p", "m");
    manager.appendThinkingLevelChange("high");
    manager.appendMessage(
      system({
        content: "be brief",
        sections: { a: "1", b: "2" },
        toolsAdded: [{ name: "x" }, { name: "y" }],
      }),
    );
    const prompt = manager.appendMessage(user("m1").message);
    const reply = manager.appendMessage(assistant("m2").message);
    manager.appendMessage(system({ content: "more", sections: { a: null }, toolsRemoved: [{ name: "x" }] }));
    manager.appendLabelChange(prompt, "start");
    manager.appendContextEdit(prompt, { content: "edited" });
    manager.appendCompaction("summary", reply, 9, { files: [] });
    manager.appendCompaction("of all", null, 9);
    manager.appendCustomEntry("state", { a: 1 });
    manager.branchWithSummary(reply, "left behind");
    manager.appendCustomMessageEntry("note", "hello", true);
    manager.appendSessionInfo(" a\nb ");
    const ids = manager.getEntries().map(({ id }) => id);
    const anonymous = (key, value) =>
      /timestamp/i.test(key) ? undefined : ids.includes(value) ? ids.indexOf(value) : value;
    return JSON.parse(
      JSON.stringify(
        [manager.getTree(), manager.getChildren(reply), manager.getBranch(), manager.getLeafEntry()],
        anonymous,
      ),
    );
  };
  const expected = drive(Pi.inMemory("/projects/demo"));
  expect(drive(SessionManager.inMemory("/projects/demo"))).toEqual(expected);
  using onDisk = SessionManager.create("/projects/demo");
  expect(drive(onDisk)).toEqual(expected);
});

it("a new session goes where pi looks for it", async () => {
  const cwd = "/projects/my app: 设计";
  const file = SessionManager.create(cwd).getSessionFile();
  expect((await Pi.list(cwd)).map(({ path }) => path)).toEqual([file]);
});

it.each([...Object.entries(ORDINARY_VARIANTS), ["version 1", () => version1Text(conversation(2))]])(
  "pi opens a file with %s once we have appended to it",
  (_, vary) => {
    const file = writeInStore("a.jsonl", vary(sessionText(conversation(2))));
    using session = SessionManager.open(file);
    session.appendMessage(user("m3").message);
    expect(gist(Pi.open(file).buildSessionContext())).toBe("m1 m2 m3");
  },
);

it("a prompt follows on from what pi has appended meanwhile", () => {
  const file = writeInStore("a.jsonl", sessionText(conversation(2)));
  using session = SessionManager.open(file);
  session.lock();
  Pi.open(file).appendMessage(user("m3").message);
  session.appendMessage(user("m4").message);
  expect(gist(Pi.open(file).buildSessionContext())).toBe("m1 m2 m3 m4");
});

it("a fork that pi made joins its family, with its fork point", () => {
  const file = writeInStore("a.jsonl", sessionText(conversation(6)));
  const pi = Pi.open(file, dirname(file));
  pi.appendLabelChange(idOf(1), "start");
  const fork = pi.createBranchedSession(idOf(4));
  expect(new SessionStore().list().sessions[1]).toMatchObject({
    path: fork,
    parentPath: file,
    forkPoint: { entryId: idOf(4), turn: 2 },
  });
});

it("a family holds when pi upgrades the parent and so gives it new ids", () => {
  const file = writeInStore("old.jsonl", version1Text(conversation(6)));
  const source = SessionManager.open(file);
  source.fork({ entryId: source.resolveEntry("@3") });
  const entryId = Pi.open(file).getEntries()[3].id;
  expect(new SessionStore().list().sessions[1]).toMatchObject({
    forkPoint: { entryId },
    usage: { own: { cost: 0 }, inherited: { cost: 0.5 } },
  });
  expect(gist(source.buildSessionContext())).toBe("m1 m2 m3 m4 m5 m6");
});

describe.skipIf(!hasSharedFiles)("real sessions (skipped without the shared files)", () => {
  const CUTS_PER_FILE = 24;

  it.each(
    [...sharedFiles("corpus/pi"), ...sharedFiles("corpus/pi-family")].map((file) => [basename(file), file]),
  )("pi agrees on forks of %s", (_, file) => {
    const source = SessionManager.open(file);
    const pi = Pi.open(copyOf(file));
    // pi gives version 1 entries random ids, so entries are matched by their place in the file.
    const ours = source.getEntries().map(({ id }) => id);
    const theirs = pi.getEntries().map(({ id }) => id);
    expect([ours.length, source.getDiagnostics()]).toEqual([theirs.length, []]);

    const stride = Math.ceil(ours.length / CUTS_PER_FILE);
    for (const entryId of [...ours.filter((_, index) => index % stride === 0), ...source.tree.leaves()]) {
      for (const position of ["before", "at", "after"]) {
        const { leafId } = source.tree.cut({ entryId, position });
        const expected = piContextAt(pi, theirs[ours.indexOf(leafId)] ?? null);
        expect(JSON.stringify(Pi.open(source.fork({ entryId, position }).file).buildSessionContext())).toBe(
          JSON.stringify(expected),
        );
      }
    }
    expect(SessionManager.forkFrom(file, "/elsewhere").buildSessionContext()).toEqual(
      piContextAt(pi, theirs.at(-1)),
    );
  });

  it("finds the family of a moved store, and counts its shared history once", () => {
    const store = scratchFolder();
    const files = sharedFiles("corpus/pi-family");
    for (const file of files) copyFileSync(file, join(store, basename(file)));
    const family = new SessionStore({ sessionDir: store }).family(join(store, basename(files[3])));
    expect(family.members.map(({ depth, forkPoint }) => [depth, forkPoint?.entryId])).toEqual([
      [0, undefined],
      [1, "7dede7c6"],
      [1, "58569603"],
      [2, "dcefa098"],
    ]);

    const entries = new Map(
      files.flatMap((file) => Pi.open(copyOf(file)).getEntries()).map((entry) => [entry.id, entry]),
    );
    const cost = [...entries.values()].reduce(
      (sum, entry) => sum + ((entry.message ?? entry).usage?.cost.total ?? 0),
      0,
    );
    expect(family.usage.cost).toBeCloseTo(cost, 10);
  });

  it("other agents' files are refused", () => {
    for (const file of [...sharedFiles("corpus/claude-code"), ...sharedFiles("corpus/codex")]) {
      expect(() => SessionManager.open(file), file).toThrow(withCode("NOT_A_SESSION"));
    }
  });

  it.each(sharedFiles("inputs").map((file) => [basename(file), file]))(
    "%s gives what is expected of it",
    (name, file) => {
      const { context, warns, refused } = JSON.parse(
        readFileSync(join(sharedFolder, "inputs", "expected.json"), "utf8"),
      )[name];
      if (refused) {
        expect(() => SessionManager.open(file)).toThrow(withCode(refused));
        return;
      }
      const source = SessionManager.open(file);
      expect(gist(source.buildSessionContext())).toBe(context);
      if (warns !== undefined) expect(source.getDiagnostics().length > 0).toBe(warns);
      for (const copy of [source.fork().file, source.forkAll().file, source.clone().file]) {
        expect(SessionManager.open(copy).getDiagnostics()).toEqual([]);
        expect(gist(Pi.open(copy).buildSessionContext())).toBe(context);
      }
    },
  );
});
