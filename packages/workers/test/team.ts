import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { Experiments } from "@offshoot/experiments";
import { Runtime } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import {
  git,
  runsPrompts,
  scratchFolder,
  scratchRepository,
  startScriptedModel,
  writeFile,
} from "@offshoot/test-kit";
import { connectWorkers } from "@offshoot/workers";
import { expect, onTestFinished, vi } from "vitest";

export const until = (check) =>
  vi.waitFor(() => expect(check()).toBeTruthy(), { timeout: 90_000, interval: 50 });
export const read = (folder, name) =>
  existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : undefined;

/** A project with a session, an empty database, and a model that runs each prompt as a command, for a cent a reply. */
export async function startTeam(postgres, files = { a: "1\n" }, script = runsPrompts) {
  const model = await startScriptedModel([], {}, script);
  const cwd = scratchRepository();
  for (const [name, text] of Object.entries(files)) writeFile(join(cwd, name), text);
  git(cwd, "add", ".");
  git(cwd, "commit", "-m", "Files");
  const [store, engine, url] = [new SessionStore(), createPiEngine(), postgres.createDatabase()];
  const parent = store.create(cwd).getSessionFile();

  const say = async (file, prompt) => {
    const runtime = await Runtime.load(store.open(file), { engine });
    await (await runtime.prompt(prompt)).finished;
    await runtime.shutdown();
  };
  /** In a home of its own, unless it is given one. */
  const startWorker = (name, { env, home = scratchFolder(), ...options } = {}) => {
    for (const file of ["models.json", "settings.json"])
      cpSync(join(homedir(), ".pi/agent", file), join(home, ".pi/agent", file));
    const args = [
      join(import.meta.dirname, "worker-process.ts"),
      JSON.stringify({ database: url, name, sandbox: false, ...options }),
    ];
    const child = spawn(process.execPath, args, {
      env: { ...process.env, ...env, HOME: home, WORKER: name },
    });
    const exited = once(child, "exit");
    const worker = { home, log: "", end: (signal) => child.kill(signal) && exited };
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => {
        worker.log += text;
      });
    onTestFinished(() => worker.end("SIGKILL"));
    return worker;
  };
  const rowsLeft = () =>
    Number(
      postgres.query(
        url,
        `SELECT ${["v1.races", "v1.attempts", "v1.tries", "v1.parts", "v1_queue.job"].map((table) => `(SELECT count(*) FROM offshoot_${table})`).join("+")}`,
      ),
    );
  const lab = new Experiments({ store, engine, connectWorkers });
  return { model, cwd, store, parent, url, lab, say, startWorker, rowsLeft };
}
