import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { Experiments } from "@offshoot/experiments";
import { forkWithFiles, Runtime } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import { git, runsPrompts, scratchRepository, startScriptedModel, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";

export const read = (folder, name) =>
  existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : undefined;

/** A repository with these files, and a session in it whose model runs each prompt as a command. */
export async function startLab(
  files = { a: "1\n2\n3\n4\n5\n" },
  cwd = scratchRepository(),
  script = runsPrompts,
) {
  const model = await startScriptedModel([], {}, script);
  for (const [name, text] of Object.entries(files)) writeFile(join(cwd, name), text);
  if (existsSync(join(cwd, ".git")))
    for (const args of ["add .", "commit --allow-empty -m Files"]) git(cwd, ...args.split(" "));
  const [store, engine] = [new SessionStore(), createPiEngine()];
  const parent = store.create(cwd).getSessionFile();

  const live = async (file, work, options = {}) => {
    const runtime = await Runtime.load(file, { engine, ...options });
    try {
      return await work(runtime);
    } finally {
      await runtime.shutdown();
    }
  };
  /** Returns the id of each prompt. */
  const say = (file, ...prompts) =>
    live(file, async (runtime) => {
      const ids = [];
      for (const prompt of prompts) {
        expect((await (await runtime.prompt(prompt)).finished).status).toBe("done");
        ids.push(runtime.session.resolveEntry("@-1"));
      }
      return ids;
    });
  const fork = (file, options = {}) => forkWithFiles(store.open(file), { worktree: true, ...options });
  /** What a model would be told on the active branch. */
  const told = (file) => JSON.stringify(store.open(file).buildSessionContext().messages);
  return {
    model,
    cwd,
    store,
    engine,
    parent,
    live,
    say,
    fork,
    told,
    lab: new Experiments({ store, engine }),
  };
}
