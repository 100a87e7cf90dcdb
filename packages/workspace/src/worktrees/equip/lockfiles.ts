// The set-up command that a project's lockfiles imply.
import { posix } from "node:path";
import type { Snapshot } from "@offshoot/session-format";
import type { Objects } from "../../store/objects.ts";
import { type GitPath, splitPaths, toGitPath } from "../../store/paths.ts";

const MOST_FOLDERS = 20;
/** A folder's name goes into a shell command, and may have come from anyone. */
const PLAIN_FOLDER = /^(\w[\w./@ -]*)?$/;

/** For each folder that dependencies go into, the first row whose files are all there counts. */
const INSTALLERS: Record<string, [files: string[], command: string][]> = {
  node_modules: [
    [["pnpm-lock.yaml"], "pnpm install --frozen-lockfile"],
    [["yarn.lock", ".yarnrc.yml"], "yarn install --immutable"],
    [["yarn.lock"], "yarn install --frozen-lockfile"],
    [["bun.lock"], "bun install --frozen-lockfile"],
    [["bun.lockb"], "bun install --frozen-lockfile"],
    [["package-lock.json"], "npm ci"],
    [["npm-shrinkwrap.json"], "npm ci"],
    [["deno.lock"], "deno install --frozen"],
  ],
  ".venv": [
    [["uv.lock"], "uv sync --frozen"],
    [["poetry.lock"], "poetry install"],
    [["pdm.lock"], "pdm sync"],
    [["Pipfile.lock"], "pipenv sync --dev"],
  ],
  "vendor/bundle": [[["Gemfile.lock"], "bundle install"]],
  "vendor/composer": [[["composer.lock"], "composer install"]],
  deps: [[["mix.lock"], "mix deps.get"]],
  Pods: [[["Podfile.lock"], "pod install"]],
};
const LOCKFILES = [...new Set(Object.values(INSTALLERS).flatMap((rows) => rows.flatMap(([files]) => files)))];

/** It looks in the project's root, in the session's folder, and beside each of the `lacked` paths. */
export async function suggestSetUp(
  objects: Objects,
  { tree, subfolder }: Snapshot,
  lacked: readonly GitPath[],
  isThere: (path: GitPath) => boolean,
): Promise<string | undefined> {
  const beside = lacked.map((path) => path.replace(/\/?[^/]*$/, ""));
  const folders = [...new Set(["", toGitPath(subfolder), ...beside])]
    .filter((folder) => PLAIN_FOLDER.test(folder))
    .slice(0, MOST_FOLDERS);
  const wanted = folders.flatMap((folder) => LOCKFILES.map((name) => posix.join(folder, name)));
  const { stdout } = await objects.git(["ls-tree", "-z", "--name-only", tree, "--", ...wanted]);
  const present = new Set(splitPaths(stdout));
  const commands = folders.flatMap((folder) =>
    Object.entries(INSTALLERS).flatMap(([installed, rows]) => {
      const [, command] =
        rows.find(([files]) => files.every((name) => present.has(posix.join(folder, name)))) ?? [];
      if (!command || isThere(posix.join(folder, installed))) return [];
      return folder ? `(cd ${folder.includes(" ") ? `"${folder}"` : folder} && ${command})` : command;
    }),
  );
  return commands.join(" && ") || undefined;
}
