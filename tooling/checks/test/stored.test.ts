// Each fixture is a store as a release wrote it. Never change one; add another.
import { execFileSync } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Experiments } from "@offshoot/experiments";
import { SessionFiles } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import { gist, scratchFolder } from "@offshoot/test-kit";
import { expect, it } from "vitest";

const WRITTEN_AT = "/tmp/offshoot-fixture";

function unpack(name) {
  const root = scratchFolder();
  execFileSync("tar", ["-xzf", join(import.meta.dirname, "../fixtures", name), "-C", root]);
  for (const path of globSync([`${root}/**/*.{json,jsonl}`, `${root}/home/checkpoints/v1/places/*`]))
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(WRITTEN_AT, root));
  return { root, store: new SessionStore({ agentDir: join(root, "agent"), home: join(root, "home") }) };
}

it("opens the first release's sessions, checkpoints, trash and race", async () => {
  const { root, store } = unpack("store-1.tar.gz");
  expect(store.check()).toMatchObject({ checked: 5, diagnostics: [], problems: [] });
  expect(store.family("Main").members).toHaveLength(4);
  expect(store.open("Fork").buildSessionContext().messages).toHaveLength(2);
  expect(gist(store.open("claude-1").buildSessionContext())).toBe("Imported Yes");

  const main = store.open("Main");
  await new SessionFiles(main, store.options).restore({
    entryId: main.resolveEntry("second"),
    position: "before",
  });
  expect(readFileSync(join(root, "project/notes"), "utf8")).toBe("two\n");

  store.restore("Trashed");
  expect(gist(store.open("Trashed").buildSessionContext())).toBe(gist(main.buildSessionContext()));

  const [{ state, runs }] = (await new Experiments({ store }).listRaces()).races;
  expect([state, runs.map(({ check }) => check.passed)]).toEqual(["finished", [true, false]]);
});
