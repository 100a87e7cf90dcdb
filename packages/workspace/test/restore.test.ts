import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { git, listTree, scratchFolder, scratchRepository, withCode, writeFile } from "@offshoot/test-kit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contentsOf, project } from "./folders.ts";

const lines = (...changed) =>
  `${[1, 2, 3, 4, 5, 6, 7].map((number) => changed.find((text) => text.endsWith(number)) ?? number).join("\n")}\n`;

describe.each([
  ["a plain folder", scratchFolder],
  ["a repository", scratchRepository],
])("in %s", (_name, makeFolder) => {
  it("goes back, forward and back again, and undoes each in turn", async () => {
    const { write, turn, restore, undo, contents, root } = project(makeFolder());
    write({ a: "0", gone: "0" });
    await turn(() => {
      write({ a: "1", "new/deep/b": "1" });
      rmSync(join(root, "gone"));
    });
    await turn({ a: "2" });
    const states = [
      { a: "0", gone: "0" },
      { a: "1", "new/deep/b": "1" },
      { a: "2", "new/deep/b": "1" },
    ];

    const preview = await restore(0, { dryRun: true, patches: true });
    expect(preview.files).toMatchObject([
      { path: "a", status: "modified", patch: expect.stringMatching(/^@@[\s\S]*-2[\s\S]*\+0/) },
      { path: "gone", status: "added" },
      { path: "new/deep/b", status: "deleted" },
    ]);
    expect(contents()).toEqual(states[2]);
    await restore(0, { expectedPlanId: preview.planId });
    expect([contents(), existsSync(join(root, "new"))]).toEqual([states[0], false]);
    await restore(1);
    expect(contents()).toEqual(states[1]);
    await undo();
    expect(contents()).toEqual(states[0]);
    await undo();
    expect(contents()).toEqual(states[2]);
    await expect(undo()).rejects.toThrow(withCode("NOT_FOUND"));
  });

  it("deletes no file that was ignored, is ignored only now, or is ignored no longer", async () => {
    const { write, turn, restore, contents } = project(makeFolder());
    write({ ".gitignore": "*.env\nbuild/\n", "old.env": "key" });
    await turn({ "build/out": "built", "notes.log": "notes", ".gitignore": "build/\n" });
    write({ ".gitignore": "build/\n*.log\n" });
    const { kept } = await restore();
    expect(contents()).toEqual({
      ".gitignore": "*.env\nbuild/\n*.log\n",
      "old.env": "key",
      "build/out": "built",
      "notes.log": "notes",
    });
    expect(kept).toEqual([
      { path: "build/out", reason: "ignored" },
      { path: "notes.log", reason: "ignored" },
    ]);
  });

  it("brings back line endings, executable bits, links, permissions and odd names exactly", async () => {
    const { write, turn, restore, undo, contents, root } = project(makeFolder());
    git(root, "config", "--global", "core.autocrlf", "true");
    const odd = ["crlf", "-rf", "a\nb", ' "q" \\*', "é設", ":(top)", "git~1", "x".repeat(255)];
    write({ ".gitattributes": "* text=auto eol=lf ident\n", run: "#!/bin/sh", secret: "s" });
    for (const name of odd) write({ [name]: "$Id$\r\none\ntwo\r\n" });
    writeFileSync(Buffer.from([...Buffer.from(`${root}/`), 0xff, 0xfe]), Buffer.from([0, 0xff]));
    chmodSync(join(root, "run"), 0o755);
    chmodSync(join(root, "secret"), 0o600);
    symlinkSync("nowhere", join(root, "link"));
    const before = contents();
    await turn(() => {
      for (const name of readdirSync(root, "buffer"))
        if (!/^(\.git|run|secret)/.test(String(name))) rmSync(Buffer.concat([Buffer.from(`${root}/`), name]));
      write({ link: "a file now", secret: "t" });
      chmodSync(join(root, "run"), 0o644);
    });
    const after = contents();
    await restore();
    expect([contents(), statSync(join(root, "secret")).mode & 0o777]).toEqual([before, 0o600]);
    await undo();
    expect(contents()).toEqual(after);
  });
});

describe("other people's edits", () => {
  it("are kept, before, between and after turns, and merged where they share a file", async () => {
    const { write, turn, restore, contents } = project();
    write({ shared: lines(), theirs: "0" });
    await turn({ shared: lines("agent1"), own: "1" });
    write({ shared: lines("agent1", "user4"), theirs: "1", between: "1" });
    await turn({ shared: lines("agent1", "user4", "agent7") });
    write({ later: "1" });
    expect((await restore()).files).toMatchObject([
      { path: "own", merged: false },
      { path: "shared", merged: true },
    ]);
    expect(contents()).toEqual({ shared: lines("user4"), theirs: "1", between: "1", later: "1" });
  });

  it("are kept when they are another session's turns and restores", async () => {
    const first = project();
    const second = project(first.root, { home: first.home });
    await first.turn({ a: "first" });
    await second.turn({ b: "second" });
    await second.turn({ c: "second" });
    await second.store.restore(second.root, "other", {
      spans: second.spans.slice(1),
      since: second.spans[1].time,
    });
    await first.restore();
    expect(first.contents()).toEqual({ b: "second" });
  });

  it.each([
    ["the same line", "mine\n"],
    ["a binary file", "\0mine"],
  ])("in %s stop everything, unless forced; and undo brings them back", async (_name, mine) => {
    const { write, turn, restore, undo, contents } = project();
    write({ a: "0\n" });
    await turn({ a: "1\n", b: "1", added: "1" });
    write({ a: mine, added: "and mine" });
    const before = contents();
    await expect(restore()).rejects.toThrow(
      expect.objectContaining({ code: "RESTORE_CONFLICT", detail: "a\nadded" }),
    );
    expect(contents()).toEqual(before);
    await restore(0, { force: true });
    expect(contents()).toEqual({ a: "0\n" });
    await undo();
    expect(contents()).toEqual(before);
  });

  it("made since the preview stop it", async () => {
    const { write, turn, restore } = project();
    await turn({ a: "1" });
    const { planId } = await restore(0, { dryRun: true, force: true });
    write({ a: "unseen" });
    await expect(restore(0, { force: true, expectedPlanId: planId })).rejects.toThrow(
      withCode("FILES_CHANGED"),
    );
  });
});

describe("a file that became", () => {
  it("a folder, and a folder that became a file, change back", async () => {
    const { write, turn, restore, undo, contents, root } = project();
    write({ file: "0", "folder/in/a": "0" });
    await turn(() => {
      for (const name of ["file", "folder"]) rmSync(join(root, name), { recursive: true });
      write({ "file/in/b": "1", folder: "1" });
      mkdirSync(join(root, "file/empty"));
    });
    await restore();
    expect(contents()).toEqual({ file: "0", "folder/in/a": "0" });
    await undo();
    expect(contents()).toEqual({ "file/in/b": "1", folder: "1" });
  });

  it("a folder with an ignored file in it stays so, even when forced", async () => {
    const { write, turn, restore, contents, root } = project();
    write({ ".gitignore": "*.env", file: "0" });
    await turn(() => {
      rmSync(join(root, "file"));
      write({ "file/key.env": "key" });
    });
    await expect(restore()).rejects.toThrow(withCode("RESTORE_CONFLICT"));
    expect((await restore(0, { force: true })).kept).toEqual([
      { path: "file", reason: "blocked" },
      { path: "file/key.env", reason: "ignored" },
    ]);
    expect(contents()["file/key.env"]).toBe("key");
  });

  it.each(["the agent", "the user"])(
    "a link to the outside, by %s, is never written through",
    async (who) => {
      const outside = scratchFolder();
      writeFile(join(outside, "a"), "outside");
      const { write, turn, restore, contents, root } = project();
      write({ file: "0", "folder/a": "0" });
      const link = () => {
        for (const name of ["file", "folder"]) rmSync(join(root, name), { recursive: true });
        symlinkSync(join(outside, "a"), join(root, "file"));
        symlinkSync(outside, join(root, "folder"));
      };
      await turn(who === "the agent" ? link : { file: "1", "folder/a": "1" });
      if (who === "the user") link();
      await restore(0, { force: true });
      expect(contentsOf(outside)).toEqual({ a: "outside" });
      expect(contents()).toEqual(
        who === "the agent" ? { file: "0", "folder/a": "0" } : { file: "0", folder: `-> ${outside}` },
      );
    },
  );

  it("too large to save is left alone", async () => {
    const { write, turn, restore, contents } = project(undefined, { limits: { fileBytes: 10 } });
    write({ data: "0", large: "x".repeat(20) });
    await turn({ data: "1", large: "small" });
    write({ data: "y".repeat(20) });
    expect((await restore(0, { force: true })).kept).toEqual([
      { path: "data", reason: "large" },
      { path: "large", reason: "large" },
    ]);
    expect(contents()).toEqual({ data: "y".repeat(20), large: "small" });
  });
});

it("undo reaches the files that the restore itself made git ignore", async () => {
  const { write, turn, restore, undo, contents } = project();
  write({ ".gitignore": "", out: "0" });
  await turn({ out: "1" });
  await turn({ ".gitignore": "out" });
  await turn({ ".gitignore": "" });
  await turn({ out: "2" });
  await restore(2);
  expect(contents()).toEqual({ ".gitignore": "out", out: "1" });
  await undo();
  expect(contents()).toEqual({ ".gitignore": "", out: "2" });
});

it("changes nothing if part of a checkpoint is lost, or while a turn runs", async () => {
  const { write, turn, restore, contents, store, root, home } = project();
  write({ a: "0", z: "saved" });
  await turn({ a: "1", z: "1" });
  const work = store.beginWork(root);
  await work.snapshot();
  await expect(restore()).rejects.toThrow(withCode("SESSION_BUSY"));
  work.release();

  const id = git(root, "hash-object", writeFile(join(scratchFolder(), "z"), "saved"));
  rmSync(join(home, "checkpoints/v1/objects", id.slice(0, 2), id.slice(2)));
  await expect(restore()).rejects.toThrow(withCode("NO_CHECKPOINT"));
  expect(contents()).toEqual({ a: "1", z: "1" });
});

it.each([
  ["undone", "new"],
  ["finished", "old"],
])(
  "can be %s after a kill in the middle, which leaves no lock and no stray file",
  async (_name, expected) => {
    const { write, turn, undo, restore, contents, root, home, spans } = project();
    const all = (text) =>
      Object.fromEntries(Array.from({ length: 400 }, (_, number) => [`file${number}`, `${text} ${number}`]));
    write(all("old"));
    await turn(all("new"));
    const script = `import { CheckpointStore } from "@offshoot/workspace";
    await new CheckpointStore({ home: ${JSON.stringify(home)} }).restore(${JSON.stringify(root)}, "owner", ${JSON.stringify({ spans, since: 0 })});`;
    const child = spawn(process.execPath, ["--input-type=module", "--eval", script], {
      cwd: import.meta.dirname,
    });
    const watcher = watch(root, (_, name) => name.startsWith("file") && child.kill("SIGKILL"));
    await once(child, "exit");
    watcher.close();
    const states = new Set(
      Object.entries(contents()).flatMap(([name, text]) =>
        name.startsWith("file") ? text.split(" ")[0] : [],
      ),
    );
    expect(states).toEqual(new Set(["old", "new"]));
    await (expected === "new" ? undo() : restore());
    expect(contents()).toEqual(all(expected));
    expect(listTree(root)).toHaveLength(400);
  },
);

it("for any turns, any sequence of restores gives the files of each point, and undo those before it", async () => {
  const path = fc.constantFrom("a", "a/b", "a/b/c", "d", "d/e");
  const edits = fc.array(fc.tuple(path, fc.constantFrom("x", "y", "link", "none")), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(
      fc.array(edits, { minLength: 1, maxLength: 3 }),
      fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
      async (turns, picks) => {
        const { turn, restore, undo, contents, root } = project();
        const states = [];
        for (const changes of turns) {
          states.push(contents());
          await turn(() => {
            for (const [name, what] of changes) {
              for (const other of Object.keys(contents()))
                if (name.startsWith(`${other}/`)) rmSync(join(root, other));
              rmSync(join(root, name), { recursive: true, force: true });
              mkdirSync(join(root, name, ".."), { recursive: true });
              if (what === "link") symlinkSync("..", join(root, name));
              else if (what !== "none") writeFileSync(join(root, name), what);
            }
          });
        }
        const before = [];
        for (const pick of picks) {
          const now = contents();
          if ((await restore(pick % turns.length)).files.length > 0) before.push(now);
          expect(contents()).toEqual(states[pick % turns.length]);
        }
        for (const state of before.reverse()) {
          await undo();
          expect(contents()).toEqual(state);
        }
      },
    ),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 4) },
  );
});
