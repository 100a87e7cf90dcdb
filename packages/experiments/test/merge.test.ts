import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Experiments } from "@offshoot/experiments";
import { collectGarbage, SessionFiles } from "@offshoot/runtime";
import { git, scratchFolder, withCode, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { read, startLab } from "./lab.ts";

it("previews, merges three ways with one entry, brings only what is new, and undoes each merge", async () => {
  const { lab, model, parent, cwd, store, say, fork, told } = await startLab({
    a: "1\n2\n3\n4\n5\n",
    gone: "x",
  });
  const [first] = await say(parent, "true", "sed -i s/1/one/ a");
  const { file } = await fork(parent, { entryId: first, position: "after", name: "Five" });
  await say(file, "sed -i s/5/five/ a; rm gone; echo x > new; chmod +x new");
  const [bytes, context, requests] = [readFileSync(parent), told(parent), model.requests.length];

  const preview = await lab.merge(file, { dryRun: true });
  expect(preview).toMatchObject({
    changed: ["a", "gone", "new"],
    conflicts: [],
    entryId: null,
    summary: expect.stringContaining("- sed -i s/5/five/"),
  });
  expect([readFileSync(parent), read(cwd, "new"), model.requests.length]).toEqual([
    bytes,
    undefined,
    requests,
  ]);

  const count = store.open(parent).getEntryCount();
  const { entryId } = await lab.merge(file, { expectedPlanId: preview.planId });
  expect([read(cwd, "a"), read(cwd, "gone"), git(cwd, "status", "--short")]).toEqual([
    "one\n2\n3\n4\nfive\n",
    undefined,
    "M a\n D gone\n?? new",
  ]);
  expect([store.open(parent).getEntryCount(), store.open(parent).getLeafId()]).toEqual([count + 1, entryId]);
  expect(told(parent)).toMatch(/Merged the fork “Five”.*gist.*- gone \(deleted\)/);
  expect(JSON.stringify(model.requests.at(-1))).toContain("s/5/five/");

  const merged = readFileSync(parent);
  expect(await lab.merge(file)).toMatchObject({ brings: "nothing", entryId: null, changed: [] });
  expect(readFileSync(parent)).toEqual(merged);

  // What the parent has since taken out does not come back. The base of this merge must outlive a gc.
  rmSync(join(cwd, "new"));
  await say(file, "echo y > newer");
  await collectGarbage(store);
  const again = await new Experiments().merge(file);
  expect([again.changed, again.summary]).toEqual([["newer"], expect.not.stringContaining("five")]);

  expect((await lab.undoMerge(file)).changed).toEqual(["newer"]);
  writeFile(join(cwd, "a"), "one\n2\nthree\n4\nfive\n");
  await lab.undoMerge(file);
  expect([read(cwd, "a"), read(cwd, "gone"), told(parent)]).toEqual(["one\n2\nthree\n4\n5\n", "x", context]);
  await expect(lab.undoMerge(file)).rejects.toEqual(withCode("NOT_FOUND"));
  expect((await lab.merge(file, { dryRun: true })).changed).toEqual(["a", "gone", "new", "newer"]);
});

it("lists conflicts and changes nothing, or writes markers on request", async () => {
  const { lab, model, parent, cwd, say, fork, told } = await startLab({ a: "1\n", b: "1\n", bin: "\0a" });
  const { file } = await fork(parent);
  await say(file, String.raw`echo theirs | tee a b both clean; printf '\0t' > bin`);
  await say(parent, String.raw`echo ours | tee a both; rm b; printf '\0o' > bin`);
  const [bytes, requests] = [readFileSync(parent), model.requests.length];
  await expect(lab.merge(file)).rejects.toMatchObject({ code: "MERGE_CONFLICT", detail: "a\nb\nbin\nboth" });
  expect([readFileSync(parent), read(cwd, "clean"), model.requests.length]).toEqual([
    bytes,
    undefined,
    requests,
  ]);

  await lab.merge(file, { markers: true, summary: "My words" });
  const marked = "<<<<<<< parent\nours\n=======\ntheirs\n>>>>>>> fork\n";
  expect(["a", "both", "b", "bin", "clean"].map((name) => read(cwd, name))).toEqual([
    marked,
    marked,
    "theirs\n",
    "\0o",
    "theirs\n",
  ]);
  expect(told(parent)).toMatch(/My words.*still need resolving/);

  await say(parent, "true");
  await lab.undoMerge(file);
  expect(["a", "b", "clean"].map((name) => read(cwd, name))).toEqual(["ours\n", undefined, undefined]);
  expect(told(parent)).toContain("was undone");
  expect(told(parent)).not.toContain("My words");
});

it("merges only the findings of a fork in the same folder, and falls back when the model fails", async () => {
  const { lab, model, parent, say, fork, told } = await startLab();
  const { file } = await fork(parent, { worktree: false });
  await say(file, "echo x > shared");
  model.replies.push({ status: 400 });
  expect(await lab.merge(file)).toMatchObject({
    brings: "findings",
    changed: [],
    warnings: [expect.stringContaining("made from the prompts")],
  });
  expect(told(parent)).toContain("- echo x > shared");
  expect((await lab.merge(file)).brings).toBe("nothing");
  await lab.undoMerge(file);
  expect(told(parent)).toBe("[]");
  await expect(lab.merge(parent)).rejects.toEqual(withCode("INVALID_ARGUMENT", "no fork"));
});

it("takes for its base what the fork began with: files changed by hand, or a folder of the user's", async () => {
  const { lab, parent, cwd, store, say, fork } = await startLab(undefined, scratchFolder());
  await say(parent, "true");
  writeFile(join(cwd, "draft"), "x");
  const copy = await fork(parent);
  rmSync(join(cwd, "draft"));
  writeFile(join(copy.cwd, "by-hand"), "x");
  await collectGarbage(store);
  expect((await lab.merge(copy.file)).changed).toEqual(["by-hand"]);

  const elsewhere = await fork(parent, { worktree: false, cwd: scratchFolder() });
  await say(elsewhere.file, "echo x > only");
  expect((await lab.merge(elsewhere.file, { dryRun: true })).changed).toEqual(["only"]);
});

it("is part of the parent's history of files, and works once the fork's worktree has gone", async () => {
  const { lab, parent, cwd, store, say, fork } = await startLab();
  const [first] = await say(parent, "true");
  const { file } = await fork(parent);
  await say(file, "echo x > new");
  await collectGarbage(store, { worktrees: true });
  const { entryId } = await lab.merge(file, { summary: "" });
  const newAt = async (point) => read((await fork(parent, point)).cwd, "new");
  expect({
    atMerge: await newAt({ entryId, position: "at" }),
    beforeMerge: await newAt({ entryId, position: "before" }),
    afterTurn: await newAt({ entryId: first, position: "after" }),
  }).toEqual({ atMerge: "x\n", beforeMerge: undefined, afterTurn: undefined });

  const files = new SessionFiles(store.open(parent));
  await expect(files.undoRestore()).rejects.toEqual(withCode("NOT_FOUND"));
  await files.restore({ entryId: first, position: "before" });
  expect(read(cwd, "new")).toBeUndefined();
});

it("refuses a stale preview and a parent that is held; one killed before its entry can be undone", async () => {
  const { lab, parent, cwd, store, say, fork } = await startLab();
  const { file } = await fork(parent);
  await say(file, "echo x > new");
  const { planId } = await lab.merge(file, { dryRun: true });
  await say(file, "echo y > new");
  await expect(lab.merge(file, { expectedPlanId: planId })).rejects.toEqual(withCode("FILES_CHANGED"));
  const holder = store.open(parent);
  holder.lock();
  await expect(lab.merge(file)).rejects.toEqual(withCode("SESSION_LOCKED"));
  holder.close();
  expect(read(cwd, "new")).toBeUndefined();

  const bytes = readFileSync(parent);
  await lab.merge(file, { summary: "" });
  writeFileSync(parent, bytes);
  expect([(await lab.undoMerge(file)).changed, read(cwd, "new"), readFileSync(parent)]).toEqual([
    ["new"],
    undefined,
    bytes,
  ]);
});
