// Each of these is a history of `npm run laws`, cut down to what it needs.
import { expect, it } from "vitest";
import { filesIn, repository, sessionIn, sh } from "./project.ts";

it("does not take a file that came back and was then edited for one that was moved in", async () => {
  const root = repository("seq 3 > a");
  const session = await sessionIn(root, "rm a");
  await session.restore();
  await session.turn("sleep 0.1; echo 4 >> a");
  expect(await session.files().restore(session.point(1, "after"))).toMatchObject({
    changed: ["a"],
    kept: [],
  });
});

it("keeps the last copy of an ignored file through later edits and moves", async () => {
  const root = repository("echo scratch > .gitignore; mkdir scratch; echo only > scratch/notes");
  const session = await sessionIn(root, "mv scratch/notes a", "echo more >> a", "mv a b; echo again >> b");
  expect((await session.restore()).kept).toContainEqual({ path: "b", reason: "last copy" });
  expect(filesIn(root).b).toContain("only");
});

it("does not delete a hand edit along with a file that a later turn moved", async () => {
  const root = repository();
  const session = await sessionIn(root, "seq 20 > a");
  sh(root, "echo mine >> a");
  await session.turn("mv a b; echo 21 >> b");
  await session.turn("mv b c");
  await expect(session.restore()).rejects.toMatchObject({ code: "RESTORE_CONFLICT", detail: "c" });
  expect((await session.restore(1, { force: true })).changed).toEqual(["c"]);
});

it("still tells its own work from a pull once the root has moved down", async () => {
  const root = repository("mkdir app; echo a > app/a");
  sh(root, "git switch -qc other; echo p > app/pulled; git add .; git commit -qm P; git switch -q main");
  const session = await sessionIn(`${root}/app`, "git merge -q other; echo own > own");
  sh(root, "git init -q app");
  expect(await session.restore()).toMatchObject({
    changed: ["own"],
    kept: [{ path: "pulled", reason: "pulled" }],
  });
});

it("keeps what a turn applied from a stash that is still there", async () => {
  const root = repository("seq 9 > a; seq 9 > b");
  sh(root, "echo mine | tee -a a >> b; git stash -q");
  const session = await sessionIn(root, "git stash apply -q; git checkout -q b; echo own >> b");
  expect(await session.restore()).toMatchObject({ changed: ["b"], kept: [{ path: "a", reason: "pulled" }] });
});

it("keeps a file that was moved in from what is no longer the project", async () => {
  const root = repository("mkdir app; seq 9 > up; echo a > app/a");
  const session = await sessionIn(
    `${root}/app`,
    "cp ../up moved; rm ../up; echo 10 >> moved; echo own > own",
  );
  sh(root, "git init -q app");
  const { changed, kept } = await session.restore();
  expect(changed).toEqual(["own"]);
  expect(kept).toContainEqual({ path: "moved", reason: "last copy" });
});

it("takes back the move of a file that two sessions wrote together, and keeps the file", async () => {
  const root = repository();
  const [first, second] = [await sessionIn(root), await sessionIn(root)];
  const ends = [await first.begin(":"), await second.begin("echo first > a; echo second >> a")];
  for (const end of ends) await end();
  await first.turn("mv a b");
  expect(await first.restore()).toMatchObject({
    changed: ["a", "b"],
    kept: [{ path: "a", reason: "shared" }],
  });
  expect(filesIn(root)).toEqual({ a: "first\nsecond" });
});

it("does not go forward again in another repository", async () => {
  const root = repository();
  const session = await sessionIn(root, "echo work > a");
  await session.restore();
  sh(root, "rm -rf .git; git init -qb main; git commit -q --allow-empty -m Another");
  await expect(session.files().restore(session.point(1, "after"))).rejects.toMatchObject({
    code: "OTHER_REPOSITORY",
  });
  expect(filesIn(root)).toEqual({});
});
