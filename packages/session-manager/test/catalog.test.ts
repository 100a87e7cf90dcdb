import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  conversation,
  entry,
  idOf,
  jsonl,
  label,
  listTree,
  scratchFolder,
  sessionIdOf,
  sessionText,
  storeFolder,
  timeOf,
  user,
  version1Text,
  withCode,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { outputOf, startScript } from "./helpers.ts";

const session = (number, entries = conversation(4), headerFields = {}) =>
  writeInStore(
    `${number}_${sessionIdOf(number)}.jsonl`,
    sessionText(entries, { id: sessionIdOf(number), ...headerFields }),
  );
const outline = (store = new SessionStore()) =>
  store.list().sessions.map(({ depth, title }) => "-".repeat(depth) + title);
const named = (name) => chain({ type: "session_info", name });

/** root (two turns), with forks a and b after its first; a has a fork of its own. Each fork adds a turn. */
function family() {
  const extend = (file, name, point = {}) => {
    using fork = SessionManager.open(SessionManager.open(file).fork({ name, ...point }).file);
    fork.appendMessage(user(`in ${name}`).message);
    fork.appendMessage(assistant("done").message);
    return fork.getSessionFile();
  };
  const root = session(1);
  const a = extend(root, "a", { entryId: idOf(3) });
  const b = extend(root, "b", { entryId: idOf(3) });
  return { root, a, b, deep: extend(a, "deep") };
}

describe("families", () => {
  it("list forks under their parents, with own and inherited cost", () => {
    const { root } = family();
    const { sessions } = new SessionStore().list();
    expect(
      sessions.map(({ depth, title, usage }) => [depth, title, usage.own.cost, usage.inherited.cost]),
    ).toEqual([
      [0, "m1", 0.5, 0],
      [1, "a", 0.25, 0.25],
      [2, "deep", 0.25, 0.5],
      [1, "b", 0.25, 0.25],
    ]);
    expect(sessions[1]).toMatchObject({
      parentSessionId: sessionIdOf(1),
      parentPath: root,
      forkPoint: { entryId: idOf(2), turn: 1 },
      messageCount: 4,
    });
  });

  it("count shared history once, from whichever member they are asked for", () => {
    const { root, deep } = family();
    session(2);
    const store = new SessionStore();
    expect(store.family(deep).usage).toMatchObject({ cost: 1.25, tokens: 75 });
    expect(store.family(deep)).toEqual(store.family(root));
  });

  it("survive a store that is moved or copied", () => {
    family();
    const sessionDir = join(scratchFolder(), "new");
    const parents = () =>
      new SessionStore({ sessionDir })
        .list()
        .sessions.map(({ parentPath }) => parentPath?.startsWith(sessionDir));
    cpSync(storeFolder(), sessionDir, { recursive: true });
    expect(parents()).toEqual([undefined, true, true, true]);
    rmSync(storeFolder(), { recursive: true });
    expect(parents()).toEqual([undefined, true, true, true]);
  });

  it("survive a parent that is renamed, and do not take another session at its path", () => {
    const { root } = family();
    renameSync(root, join(dirname(root), "renamed.jsonl"));
    expect(outline()).toEqual(["m1", "-a", "--deep", "-b"]);

    const outside = writeFile(
      join(scratchFolder(), "copy.jsonl"),
      sessionText(conversation(2), { id: "first" }),
    );
    const fork = SessionManager.open(outside).fork().file;
    expect(new SessionStore().family(outside).members.map(({ path }) => path)).toEqual([outside, fork]);
    writeFile(outside, sessionText(conversation(2), { id: "second" }));
    expect(new SessionStore().family(fork).members).toMatchObject([
      { path: fork, parentSessionId: "first", parentPath: null },
    ]);
  });

  it("still know what was inherited from a parent that is gone", () => {
    const { root, b } = family();
    rmSync(root);
    const { members, usage } = new SessionStore().family(b);
    expect(members).toMatchObject([
      { parentSessionId: sessionIdOf(1), parentPath: null, usage: { own: { cost: 0.25 } } },
    ]);
    expect(usage.cost).toBe(0.5);
  });

  it("list every session of a cycle", () => {
    const path = (number) =>
      join(storeFolder(), "--projects-demo--", `${number}_${sessionIdOf(number)}.jsonl`);
    session(1, named("one"), { parentSession: path(2) });
    session(2, named("two"), { parentSession: path(1) });
    session(3, named("self"), { parentSession: path(3) });
    expect(outline()).toEqual(["self", "one", "-two"]);
    expect(new SessionStore().list().sessions.map(({ parentSessionId }) => parentSessionId)).toEqual([
      null,
      null,
      sessionIdOf(1),
    ]);
  });

  it("take in version 1 forks, and title an unnamed fork by its own first prompt", () => {
    const parent = writeInStore("1_old.jsonl", version1Text(conversation(4), { id: "old" }));
    const entries = [...conversation(2), entry(9, 2, user("instead"))];
    writeInStore(
      "2_fork.jsonl",
      version1Text(entries, { id: "fork", timestamp: timeOf(8), branchedFrom: parent }),
    );
    expect(outline()).toEqual(["m1", "-instead"]);
  });

  it("do not take an id that parent and fork each came to later for shared history", () => {
    const own = [entry(3, 2, user("own")), entry(4, 3, assistant("own"))].map((later) => ({
      ...later,
      timestamp: timeOf(99),
    }));
    session(2, [...conversation(2), ...own], { parentSession: session(1) });
    expect(new SessionStore().list().sessions[1]).toMatchObject({
      forkPoint: { entryId: idOf(2) },
      usage: { own: { cost: 0.25 } },
    });
  });

  it("leave a clone out, and count none of its cost as its own", () => {
    const clone = SessionManager.cloneFrom(session(1)).getSessionFile();
    expect(new SessionStore().family(clone).members).toMatchObject([
      { static: true, parentSessionId: null, usage: { own: { cost: 0 } } },
    ]);
  });

  it("are drawn in steps: turns, split where a reply was tried again", () => {
    const root = session(1, [
      ...conversation(4),
      entry(5, 2, label(1, "start")),
      entry(6, 3, assistant("retry")),
    ]);
    SessionManager.open(root).fork({ entryId: idOf(4), position: "at" });
    const { members } = new SessionStore().family(root);
    expect(members[0].steps).toMatchObject([
      {
        id: idOf(1),
        lastId: idOf(2),
        kind: "prompt",
        turn: 1,
        parentId: null,
        active: true,
        labels: ["start"],
      },
      { id: idOf(3), lastId: idOf(3), kind: "prompt", turn: 2, parentId: idOf(1), active: true },
      { id: idOf(4), kind: "continuation", text: "m4", parentId: idOf(3), active: false },
      { id: idOf(6), kind: "continuation", text: "retry", parentId: idOf(3), active: true },
    ]);
    expect(members[1]).toMatchObject({ steps: [], forkStepId: idOf(4) });
  });
});

describe("the catalog", () => {
  const cacheFiles = () =>
    listTree(join(homedir(), ".offshoot", "cache")).map((name) =>
      join(homedir(), ".offshoot", "cache", name),
    );

  it("follows files that others add, grow, rewrite and remove", () => {
    const store = new SessionStore();
    const seen = () => {
      expect(outline(store)).toEqual(outline());
      return outline();
    };
    expect(seen()).toEqual([]);
    const file = session(1, named("one"));
    expect(seen()).toEqual(["one"]);
    appendFileSync(file, jsonl([entry(2, 1, { type: "session_info", name: "two" })]));
    expect(seen()).toEqual(["two"]);
    writeFileSync(file, readFileSync(file, "utf8").replace("two", "six"));
    expect(seen()).toEqual(["six"]);
    rmSync(file);
    expect(seen()).toEqual([]);
  });

  it("reads only the files that changed, and reports its progress", async () => {
    const files = [1, 2, 3].map((number) => session(number));
    const progress = () => {
      const calls = [];
      new SessionStore({ onProgress: ({ done, total }) => calls.push(`${done}/${total}`) }).list();
      return calls;
    };
    await setTimeout(50);
    expect(progress()).toEqual(["0/3", "1/3", "2/3", "3/3"]);
    expect(progress()).toEqual([]);
    appendFileSync(files[1], "\n");
    expect(progress()).toEqual(["0/1", "1/1"]);
  });

  it("lists by working folder, the most recently active first", () => {
    session(1, [entry(9, 0, user("late"))]);
    session(2, [entry(5, 0, user("early"))]);
    session(3, [entry(7, 0, user("other"))], { cwd: "/other" });
    expect(SessionManager.list("/projects/demo/").map(({ title }) => title)).toEqual(["late", "early"]);
    expect(SessionManager.listAll().map(({ title }) => title)).toEqual(["late", "other", "early"]);
  });

  it("reports files that it cannot read, and lists the rest", () => {
    session(1, conversation(2), { version: 99 });
    session(2, [...conversation(2), entry(3, 77, user("m3"))]);
    writeInStore("notes.jsonl", "hello");
    writeInStore("notes.txt", "hello");
    const { sessions, problems } = new SessionStore().list();
    expect(sessions).toMatchObject([{ id: sessionIdOf(2), damage: 1 }]);
    expect(problems.map(({ code }) => code)).toEqual(["UNSUPPORTED_VERSION", "NOT_A_SESSION"]);
  });

  it("sweeps up the temporary files of killed writers only", () => {
    const folder = dirname(session(1));
    const dead = spawnSync(process.execPath, ["--version"]).pid;
    for (const pid of [dead, process.pid]) writeInStore(`.offshoot-${pid}-abc.tmp`, "half");
    new SessionStore().list();
    expect(listTree(folder).filter((name) => name.endsWith(".tmp"))).toEqual([
      `.offshoot-${process.pid}-abc.tmp`,
    ]);
  });

  it.each([
    ["deleted", (file) => rmSync(file)],
    ["overwritten", (file) => writeFileSync(file, "not a database".repeat(999))],
    ["cut short", (file) => writeFileSync(file, readFileSync(file).subarray(0, 5000))],
    ["scrambled inside", (file) => writeFileSync(file, readFileSync(file).fill(0xa5, 4096))],
  ])("gives the same answers when its cache is %s, and rebuilds it", async (_, damage) => {
    family();
    await setTimeout(50);
    const answers = (onProgress?) => {
      using store = new SessionStore({ onProgress });
      return [store.list(), store.search("m1")];
    };
    const expected = answers();
    expect(cacheFiles()).toHaveLength(2);
    cacheFiles().forEach(damage);
    expect(answers()).toEqual(expected);
    expect(answers(() => expect.unreachable())).toEqual(expected);
  });

  it("is not misled by a changed byte or a cut in any of its caches", async () => {
    const { root } = family();
    await setTimeout(50);
    const answers = () => {
      using store = new SessionStore();
      // SQLite has no checksums, so a changed byte may cost a hit. It may not invent one, or fail.
      const hits = store.search("deep").results.map(({ snippet }) => snippet);
      return { known: [store.list(), store.family(root)], hits };
    };
    const expected = answers();
    const sound = cacheFiles()
      .filter((file) => statSync(file).isFile())
      .map((file) => [file, readFileSync(file)]);
    expect(sound).toHaveLength(3);
    fc.assert(
      fc.property(
        fc.constantFrom(...sound),
        fc.nat(),
        fc.option(fc.integer({ min: 1, max: 255 }), { freq: 4 }),
        ([damaged, bytes], place, flip) => {
          for (const [file, contents] of sound) writeFileSync(file, contents);
          // Most of a database is empty space.
          const used = [...bytes.keys()].filter((at) => bytes[at] !== 0);
          const at = used[place % used.length];
          writeFileSync(damaged, flip === null ? bytes.subarray(0, at) : bytes.with(at, bytes[at] ^ flip));
          const { known, hits } = answers();
          expect(known).toEqual(expected.known);
          expect(expected.hits).toEqual(expect.arrayContaining(hits));
        },
      ),
    );
  });

  it("keeps its cache from growing as a session does", () => {
    using store = new SessionStore();
    using growing = store.create(homedir());
    const sizes = Array.from({ length: 300 }, () => {
      growing.appendMessage(user("more").message);
      store.list();
      return statSync(cacheFiles()[0]).size;
    });
    expect(Math.max(...sizes)).toBeLessThan(sizes[0] * 120);
    expect(new SessionStore().list().sessions).toMatchObject([{ messageCount: 300 }]);
  });

  it("works where its cache cannot be written", () => {
    using store = new SessionStore({ home: join(family().root, "under-a-file") });
    expect(outline(store)).toEqual(["m1", "-a", "--deep", "-b"]);
    expect(store.search("deep").results).toHaveLength(2);
  });

  it("is built and used by several processes at once", async () => {
    for (let number = 1; number <= 60; number++)
      session(number, chain(user(`needle ${number}`), assistant("hay ".repeat(9000))));
    const script = `const store = new SessionStore();
      for (let round = 0; round < 3; round++) console.log(store.list().sessions.length, store.search("needle", { limit: 99 }).results.length);`;
    const outputs = await Promise.all([1, 2, 3, 4].map(() => outputOf(startScript(script))));
    expect(outputs).toEqual(Array(4).fill("60 60\n60 60\n60 60"));
  });

  it("gives the same answers for a store large enough to share with worker threads", () => {
    const long = assistant("x".repeat(400_000));
    const parent = session(1, chain(user("first"), long));
    for (let number = 2; number <= 520; number++)
      session(number, [...chain(user("first"), long), entry(3, 2, assistant("own"))], {
        parentSession: parent,
      });
    writeInStore("9_broken.jsonl", "hello");
    const { sessions, problems } = new SessionStore().list();
    expect(new Set(sessions.map(({ id }) => id)).size).toBe(520);
    expect(
      sessions.filter(
        ({ depth, usage }) => depth === 1 && usage.own.cost === 0.25 && usage.inherited.cost === 0.25,
      ),
    ).toHaveLength(519);
    expect([sessions.length, problems.length]).toEqual([520, 1]);
  });
});

describe("a session is named by", () => {
  it("its path, its id, either end of its id, or its name", () => {
    const file = writeInStore(
      "a.jsonl",
      sessionText(named("Fix a/b"), { id: "0198aaaa-1111-7000-8000-00000000cafe" }),
    );
    session(2, named("cafe latte"));
    const store = new SessionStore({ cwd: dirname(file) });
    for (const reference of [
      file,
      "a.jsonl",
      "0198aaaa-1111-7000-8000-00000000cafe",
      "0198",
      "CAFE",
      "Fix a/b",
      "fix A/B",
    ]) {
      expect(store.resolve(reference)).toBe(file);
    }
    for (const reference of ["1111", "", "b.jsonl"])
      expect(() => store.resolve(reference)).toThrow(withCode("SESSION_NOT_FOUND"));
  });

  it("nothing that fits two, which are listed", () => {
    session(1, named("twin"));
    session(2, named("twin"));
    const detail = expect.stringMatching(new RegExp(`${sessionIdOf(1)}[\\s\\S]*${sessionIdOf(2)}`));
    for (const reference of ["twin", "0000"]) {
      expect(() => new SessionStore().resolve(reference)).toThrow(
        expect.objectContaining({ code: "AMBIGUOUS_SESSION", detail }),
      );
    }
  });
});

it("a family from the cache is always the one that a fresh look gives", async () => {
  const { root, a, b } = family();
  const changes = [
    () => undefined,
    () => appendFileSync(root, jsonl([entry(5, 2, user("a branch"))])),
    () => SessionManager.open(root).fork({ entryId: idOf(3), position: "at" }),
    () => {
      const session = SessionManager.open(b);
      session.branch(idOf(2));
      session.saveCursor();
    },
    () => writeFileSync(root, sessionText(conversation(1))),
    () => rmSync(a),
    () => {
      const steps = join(new SessionStore().home, "cache", "steps-v4");
      for (const name of listTree(steps))
        writeFileSync(
          join(steps, name),
          readFileSync(join(steps, name), "latin1").replace("in b", "in x"),
          "latin1",
        );
    },
  ];
  for (const change of changes) {
    change();
    // A file that changed within this tick of the clock is not cached at all.
    await setTimeout(50);
    const options = { home: scratchFolder() };
    if (changes.indexOf(change) >= 3)
      cpSync(join(new SessionStore().home, "cursors"), join(options.home, "cursors"), { recursive: true });
    expect(new SessionStore().family(b)).toEqual(new SessionStore(options).family(b));
  }
});
