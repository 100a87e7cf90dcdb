import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { RpcClient } from "@earendil-works/pi-coding-agent";
import { SessionManager } from "@offshoot/session-manager";
import {
  scratchRepository,
  sessionIdOf,
  sessionText,
  startScriptedModel,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { BIN, json, offshoot, start, text } from "./cli.ts";

const ID = sessionIdOf(1);
const bash = (command) => ({ call: { name: "bash", arguments: { command } } });
const read = (folder) => readFileSync(join(folder, "a"), "utf8");

async function afterOneTurn() {
  const cwd = scratchRepository();
  writeFile(join(cwd, "a"), "0\n");
  writeInStore("a.jsonl", sessionText([], { cwd }));
  await startScriptedModel([bash("echo 1 > a")]);
  expect((await start(["run", ID, "-p", "go"]).done).status).toBe(0);
  return cwd;
}

it("restore previews, wants a yes, names a conflict, and undoes", async () => {
  const cwd = await afterOneTurn();
  expect(text("show", ID)).toContain("1 file changed");
  expect(text("restore", ID, "--before", "@1", "--dry-run", "--diff")).toMatch(
    /change +a\n.*@@.*\n +-1\n +\+0\nThis would change 1 file/,
  );
  expect(offshoot(["restore", ID, "--before", "@1"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Add --yes"),
  });
  expect([offshoot(["restore", ID]).status, read(cwd)]).toEqual([2, "1\n"]);
  expect([json("restore", ID, "--before", "@1", "--yes").changed, read(cwd)]).toEqual([["a"], "0\n"]);
  expect([json("restore", ID, "--undo").changed, read(cwd)]).toEqual([["a"], "1\n"]);

  writeFile(join(cwd, "a"), "mine\n");
  const refused = offshoot(["restore", ID, "--before", "@1", "--yes", "--json"]);
  expect([JSON.parse(refused.stdout), read(cwd)]).toEqual([
    expect.objectContaining({ code: "RESTORE_CONFLICT", detail: "a" }),
    "mine\n",
  ]);
});

// These are the options of util-linux's `script`.
it.runIf(process.platform === "linux").each([
  ["n", "1\n"],
  ["y", "0\n"],
])("restore asks on a terminal, and takes %s", async (answer, expected) => {
  const cwd = await afterOneTurn();
  const { child, printed, done } = start(
    [],
    ["script", "-qec", `"${process.execPath}" "${BIN}" restore ${ID} --before @1`, "/dev/null"],
  );
  await printed(/change +a[\s\S]*\[y\/N\]/);
  child.stdin.write(`${answer}\r`);
  expect([(await done).status, read(cwd)]).toEqual([0, expected]);
});

it.runIf(process.platform === "linux")(
  "fork --worktree offers the set-up that a lockfile implies",
  async () => {
    const cwd = scratchRepository();
    const manifest = { name: "app", version: "1.0.0" };
    writeFile(
      join(cwd, "package.json"),
      JSON.stringify({ ...manifest, scripts: { prepare: "echo ran > a" } }),
    );
    writeFile(
      join(cwd, "package-lock.json"),
      JSON.stringify({ ...manifest, lockfileVersion: 3, packages: { "": manifest } }),
    );
    writeFile(join(cwd, ".npmrc"), "offline=true\naudit=false\nupdate-notifier=false\n");
    writeInStore("a.jsonl", sessionText([], { cwd }));
    expect(offshoot(["fork", ID, "--worktree"]).stderr).toContain("next time add --setup 'npm ci'");

    const { child, printed, done } = start(
      [],
      ["script", "-qec", `"${process.execPath}" "${BIN}" fork ${ID} --worktree --name Asked`, "/dev/null"],
    );
    await printed(/Run `npm ci` in it\? \[y\/N\]/);
    child.stdin.write("y\r");
    expect(await done).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Setting up the worktree: npm ci"),
    });
    expect(read(json("show", "Asked").header.cwd)).toBe("ran\n");
  },
);

it("fork --worktree sets a folder up; gc removes it only when told, and it comes back for the next turn", async () => {
  await afterOneTurn();
  expect(json("fork", ID, "--before", "@1").warnings).toMatchObject([
    { code: "FILES", message: expect.stringContaining("1 file differs") },
  ]);
  const { cwd, sessionId } = json(
    "fork",
    ID,
    "--before",
    "@1",
    "--name",
    "Mine",
    "--setup",
    "echo noise; echo set >> a",
  );
  expect(read(cwd)).toBe("0\nset\n");
  expect(text("gc")).toMatch(/Worktree.*a session uses it/);
  expect(text("gc", "--worktrees", "--dry-run")).toContain(`${sessionId.slice(-8)} Mine keeps its files`);
  expect(existsSync(cwd)).toBe(true);
  expect([json("gc", "--worktrees").freed > 0, existsSync(cwd)]).toEqual([true, false]);
  expect(text("fork", sessionId)).not.toContain("is not on this machine");
  await startScriptedModel([bash("echo next >> a")]);
  expect((await start(["run", sessionId, "-p", "go on"]).done).status).toBe(0);
  expect(read(cwd)).toBe("0\nset\nnext\n");
});

it("log lists this project's operations, and undo takes back the last or the one that is named", async () => {
  const cwd = await afterOneTurn();
  const here = (...args) => offshoot(args, { cwd });
  const { operationId } = json("restore", ID, "--before", "@1", "--yes");
  json("rm", ID);
  expect(JSON.parse(here("log", "--json").stdout).operations).toMatchObject([
    { kind: "delete" },
    { kind: "restore", id: operationId },
  ]);
  expect(here("log").stdout).toContain(`${operationId}  Restored the files to before turn 1 · 1 file`);
  expect(offshoot(["undo", "--yes"], { cwd: scratchRepository() }).stderr).toContain("nothing to undo");

  expect(here("undo")).toMatchObject({ status: 1, stderr: expect.stringContaining("Add --yes") });
  expect(here("undo", "--yes").stdout).toContain("to the trash");
  expect(json("trash").sessions).toEqual([]);
  expect(json("undo", operationId.slice(0, 6), "--yes")).toMatchObject({ changed: ["a"] });
  expect(read(cwd)).toBe("1\n");
});

it("the agent's commands do not inherit a GIT_DIR, as from a git hook", async () => {
  const cwd = await afterOneTurn();
  await startScriptedModel([bash("git rev-parse --absolute-git-dir > a")]);
  vi.stubEnv("GIT_DIR", join(scratchRepository(), ".git"));
  await start(["run", ID, "-p", "where"]).done;
  expect(read(cwd)).toBe(`${join(cwd, ".git")}\n`);
});

it("with the extension installed, pi's own command takes checkpoints that restore can use", async () => {
  const cwd = scratchRepository();
  writeFile(join(cwd, "a"), "0\n");
  await startScriptedModel([bash("echo 1 > a")]);
  const { path } = json("extension", "install");
  const cliPath = fileURLToPath(
    new URL("bundle/cli.js", import.meta.resolve("@earendil-works/pi-coding-agent")),
  );
  const pi = new RpcClient({ cliPath, cwd });
  await pi.start();
  onTestFinished(() => pi.stop());
  await pi.promptAndWait("go");
  await pi.bash("echo 2 > a");
  const { sessionFile } = await pi.getState();
  const changed = () =>
    SessionManager.open(sessionFile)
      .tree.checkpointPairs()
      .map(({ end }) => end?.changed);
  await vi.waitFor(() => expect(changed()).toEqual([1, 1]), 30_000);
  await vi.waitFor(() => text("restore", sessionFile, "--before", "@1", "--yes"), 30_000);
  expect(read(cwd)).toBe("0\n");

  expect([json("extension", "remove").installed, existsSync(path)]).toEqual([false, false]);
  writeFile(join(homedir(), ".pi/agent/extensions/offshoot-checkpoints.js"), "// mine");
  expect(offshoot(["extension", "install"]).stderr).toContain("FILE_EXISTS");
});
