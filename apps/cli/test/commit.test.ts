import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { CheckpointRecorder, forkWithFiles } from "@offshoot/session-files";
import { SessionManager } from "@offshoot/session-manager";
import { assistant, git, scratchRepository, user, writeFile } from "@offshoot/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { BIN, offshoot } from "./cli.ts";

/** Adds a turn that writes some files. */
async function turn(file, prompt, files) {
  using session = SessionManager.open(file);
  const cwd = session.getCwd();
  const recorder = new CheckpointRecorder({ cwd, sessionFile: file, warn: expect.unreachable });
  const append = ({ customType, data }) => session.appendCustomEntry(customType, data);
  await recorder.start(append);
  session.appendMessage(user(prompt).message);
  for (const name of files) writeFile(join(cwd, name), `${prompt}\n`);
  session.appendMessage(assistant("Done").message);
  await recorder.end(append);
}

async function project(...files) {
  const cwd = scratchRepository();
  git(cwd, "config", "user.name", "Test");
  git(cwd, "config", "user.email", "test@example.com");
  const file = (() => {
    using session = SessionManager.create(cwd);
    return session.getSessionFile();
  })();
  await turn(file, "Limit the logins", files);
  return { cwd, file, run: (...args) => offshoot(args, { cwd }) };
}

it("commits the session here, says what it left out, and commits a fork with its merge", async () => {
  const { cwd, file, run } = await project("limit", ".env");
  const { stdout } = run("commit", "-m", "Limit", "-m", "And why");
  expect(stdout).toMatch(
    /add +limit\n +leave out \.env .*\n.*--include.*\nCommitted 1 file on main as \w{7}: Limit\n/,
  );
  expect(git(cwd, "log", "-1", "--format=%B")).toMatch(/^Limit\n\nAnd why\n\nOffshoot-Session: [\w-]+$/);
  expect(run("commit", "--json")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('"commit":null'),
  });
  git(cwd, ...(/To take it back.*: git (.*)/.exec(stdout)?.[1].split(" ") ?? []));
  expect(git(cwd, "status", "--porcelain")).toBe("A  limit\n?? .env");

  const fork = await forkWithFiles(SessionManager.open(file), { worktree: true });
  await turn(fork.file, "Use Redis", ["redis"]);
  expect(run("merge", fork.sessionId, "-m", "Alone").status).toBe(2);
  const merged = run("merge", fork.sessionId, "--commit", "--yes", "--summary", "Redis", "--json");
  expect(JSON.parse(merged.stdout)).toMatchObject({
    commit: git(cwd, "rev-parse", "HEAD"),
    changed: ["redis"],
  });
  expect(git(cwd, "show", "--name-only", "--format=%s")).toBe("Use Redis\n\nredis");
});

// util-linux's `script` gives a command a real terminal.
it.skipIf(process.platform !== "linux" || spawnSync("script", ["--version"]).status !== 0)(
  "on a terminal it asks, and the draft can be edited",
  async () => {
    const { cwd } = await project("limit");
    const env = { ...process.env, NODE: process.execPath, BIN, VISUAL: "sed -i 1s/Limit/Cap/" };
    const child = spawn(
      "script",
      ["--quiet", "--return", "--command", '"$NODE" "$BIN" commit', "/dev/null"],
      { cwd, env },
    );
    onTestFinished(() => void child.kill());
    const answers = ["e", "y"];
    let screen = "";
    child.stdout.on("data", (data) => {
      screen += data;
      if (!screen.includes("to edit the message]")) return;
      screen = "";
      child.stdin.write(`${answers.shift()}\n`);
    });
    await once(child, "close");
    expect(git(cwd, "log", "-1", "--format=%s")).toBe("Cap the logins");
  },
);
