// What the scripts beside this share. Each is run as `node SCRIPT <a built checkout of its release> <archive>`.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { runsPrompts, serveScriptedModel } from "@offshoot/test-kit/scripted-model";
import * as z from "zod";

/** The test that unpacks a store puts another path in place of this one. */
export const ROOT = "/tmp/offshoot-fixture";
export const PROJECT: string = join(ROOT, "project");

const [checkout, archive] = z.tuple([z.string(), z.string()]).parse(process.argv.slice(2));
const env = {
  PATH: process.env.PATH,
  HOME: join(ROOT, "user"),
  OFFSHOOT_HOME: join(ROOT, "home"),
  PI_CODING_AGENT_DIR: join(ROOT, "agent"),
  PI_OFFLINE: "1",
};

export function shell(script: string, input?: string): void {
  execFileSync("sh", ["-ec", script], { cwd: PROJECT, env, input });
}

export async function offshoot(...args: string[]): Promise<string> {
  const bin = resolve(checkout, "apps/cli/bin.mjs");
  return (await promisify(execFile)(process.execPath, [bin, ...args], { cwd: PROJECT, env })).stdout;
}

/** A new session whose one turn runs a shell command. */
export async function start(name: string, command: string): Promise<void> {
  const printed = JSON.parse(await offshoot("run", "-p", command, "--json"));
  await offshoot("rename", z.object({ sessionId: z.string() }).parse(printed).sessionId, name);
}

/** A fork of the session "Main", with one more turn. */
export async function fork(name: string, command: string, ...options: string[]): Promise<void> {
  await offshoot("fork", "Main", "--name", name, ...options);
  await offshoot("run", name, "-p", command);
}

/**
 * Does some work in a new repository, and archives the parts of `ROOT` that are named.
 * @param files Each is committed first, holding "old".
 */
export async function writeStore(files: string[], parts: string[], work: () => Promise<void>): Promise<void> {
  mkdirSync(ROOT);
  const model = await serveScriptedModel(env.PI_CODING_AGENT_DIR, [], {}, runsPrompts);
  try {
    // pi's own system prompt says where it is installed.
    writeFileSync(join(env.PI_CODING_AGENT_DIR, "SYSTEM.md"), "Run the command.");
    mkdirSync(PROJECT);
    shell(`git init -qb main --template=
      git config user.name Test && git config user.email test@example.com
      for name in ${files.join(" ")}; do echo old > $name; done
      echo .env > .gitignore
      git add . && git commit -qm First`);
    await work();
    execFileSync("tar", ["-czf", resolve(archive), "--owner=0", "--group=0", "--numeric-owner", ...parts], {
      cwd: ROOT,
    });
  } finally {
    model.close();
    rmSync(ROOT, { recursive: true });
  }
}
