import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LARGEST_SAVED_BYTES } from "../model/files.ts";
import { PADDING, textOf } from "./edits.ts";
import { gitIn, headIn, Place } from "./place.ts";
import { type Setting, World } from "./world.ts";

const GIT_CONFIG = `[user]
name = Test
email = test@localhost
[init]
defaultBranch = main
[gc]
auto = 0
[maintenance]
auto = false
`;
const LAYOUTS = { "a repository": 6, "a subfolder of a repository": 2, "a plain folder": 2 };

/** Makes `home` a home folder for git. The caller points the environment at it. */
export function prepareHome(home: string): void {
  writeFileSync(join(home, ".gitconfig"), GIT_CONFIG);
}

/** A small project with one session, in an empty folder. */
export function createWorld(setting: Setting, folder: string): World {
  const layout = setting.random.weighted(LAYOUTS);
  setting.story.push(`Sessions work in ${layout}.`);
  const [project, upstream, home] = [join(folder, "project"), join(folder, "upstream"), join(folder, "home")];
  writeProject(project);
  write(join(home, "settings.json"), JSON.stringify({ maxFileMiB: LARGEST_SAVED_BYTES / 2 ** 20 }));

  const isRepository = layout !== "a plain folder";
  if (isRepository) {
    for (const command of ["init --template=", "add .", "commit -m First", `clone --template= . ../upstream`])
      if (gitIn(project, ...command.split(" ")) === undefined) throw new Error(`git ${command} failed.`);
  }
  const state = isRepository ? { root: "", repository: "first", ...headIn(project) } : { root: "app" };
  const world = new World(setting, {
    store: new setting.product.SessionStore({ home, agentDir: join(folder, "agent"), cwd: folder }),
    project: new Place("the project", project, "", state),
    upstream: isRepository ? new Place("upstream", upstream, "", state) : undefined,
    subfolder: layout === "a repository" ? "" : "app",
  });
  world.addSession(world.project);
  return world;
}

function writeProject(project: string): void {
  const names = ["readme", "lib/a", "app/readme", "app/b", "app/lib/c", "app/.env", "app/scratch/notes"];
  for (const [index, name] of names.entries()) write(join(project, name), textOf(`first${index}`));
  write(join(project, "app/key"), textOf("key"), 0o600);
  write(join(project, "app/data"), `${textOf("data")}data-end${PADDING}\n`);
  write(join(project, ".gitignore"), "scratch\n");
  write(join(project, "app/.gitignore"), ".env\nscratch\n");
}

function write(path: string, text: string, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}
