// `node make-store-2.ts <a built checkout of release 0.1.0> <archive>` has that release write `fixtures/store-2.tar.gz`.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { runsPrompts, serveScriptedModel } from "@offshoot/test-kit/scripted-model";
import * as z from "zod";

/** The test that unpacks it puts another path in place of this one. */
const ROOT = "/tmp/offshoot-fixture";
const PROJECT = join(ROOT, "project");
const SET_UP = "echo set-up > config; echo made > generated; echo secret > .env";

const [checkout, archive] = z.tuple([z.string(), z.string()]).parse(process.argv.slice(2));
const env = {
  PATH: process.env.PATH,
  HOME: join(ROOT, "user"),
  OFFSHOOT_HOME: join(ROOT, "home"),
  PI_CODING_AGENT_DIR: join(ROOT, "agent"),
  PI_OFFLINE: "1",
};

async function offshoot(...args: string[]): Promise<string> {
  const bin = resolve(checkout, "apps/cli/bin.mjs");
  return (await promisify(execFile)(process.execPath, [bin, ...args], { cwd: PROJECT, env })).stdout;
}

async function start(name: string, command: string): Promise<void> {
  const printed = JSON.parse(await offshoot("run", "-p", command, "--json"));
  await offshoot("rename", z.object({ sessionId: z.string() }).parse(printed).sessionId, name);
}

async function fork(name: string, command: string, ...options: string[]): Promise<void> {
  await offshoot("fork", "Main", "--name", name, ...options);
  await offshoot("run", name, "-p", command);
}

mkdirSync(ROOT);
const model = await serveScriptedModel(env.PI_CODING_AGENT_DIR, [], {}, runsPrompts);
try {
  // pi's own system prompt says where it is installed.
  writeFileSync(join(env.PI_CODING_AGENT_DIR, "SYSTEM.md"), "Run the command.");
  mkdirSync(PROJECT);
  const script = `git init -qb main --template=
    for name in main restored undone merged pending freed config; do echo old > $name; done
    echo .env > .gitignore
    git add . && git -c user.name=Test -c user.email=test@example.com commit -qm First`;
  execFileSync("sh", ["-ec", script], { cwd: PROJECT, env });

  await start("Main", "echo new > main");
  await fork("Freed", "echo new > freed", "--worktree");
  await offshoot("gc", "--worktrees");

  await start("Restored", "echo new > restored; echo new > added");
  await offshoot("restore", "Restored", "--before", "@1", "--yes");
  await start("Undone", "echo new > undone");
  await offshoot("restore", "Undone", "--before", "@1", "--yes");
  await offshoot("restore", "Undone", "--undo", "--yes");

  await fork("Merged", "echo new > merged", "--worktree");
  await offshoot("merge", "Merged", "--yes", "--summary", "The files are better");
  await fork("Findings", "true");
  await offshoot("merge", "Findings", "--yes", "--summary", "The cache is at fault");
  await fork("Pending", "echo new > pending", "--worktree", "--setup", SET_UP);

  await start("Trashed", "echo new > trashed");
  await offshoot("rm", "Trashed");

  const parts = ["agent/sessions", "home/checkpoints", "home/trash", "home/worktrees", "project"];
  execFileSync("tar", ["-czf", resolve(archive), "--owner=0", "--group=0", "--numeric-owner", ...parts], {
    cwd: ROOT,
  });
} finally {
  model.close();
  rmSync(ROOT, { recursive: true });
}
