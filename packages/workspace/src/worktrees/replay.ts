import { randomBytes } from "node:crypto";
import type { Snapshot } from "@offshoot/session-format";
import { applyChanges } from "../operations/apply.ts";
import { Present } from "../operations/present.ts";
import { changesBetween } from "../store/changes.ts";
import { inProject, openStore } from "../store/open-store.ts";
import { readable, toGitPath } from "../store/paths.ts";
import { UNKNOWN } from "../store/versions.ts";

/**
 * Makes in a new worktree the changes that a turn made in another machine's copy. They are that turn's work, so this is no
 * operation of the log. Returns the paths that were passed over, since what is there could not be saved first.
 */
export function replayChanges(home: string, cwd: string, start: Snapshot, end: Snapshot): Promise<string[]> {
  return inProject(openStore({ home }), cwd, async (open) => {
    const present = await Present.of(open);
    const { objects, root } = present;
    const all = (await changesBetween(objects, start, end)).map(({ path, to }) => {
      const from = present.versionOf(path);
      return { path, from: from === UNKNOWN ? present.saveIgnored(path) : from, to };
    });
    const changes = all.filter(({ from, to }) => from !== UNKNOWN && from !== to);
    const options = { cwd: toGitPath(open.project.subfolder), folderModes: new Map() };
    await applyChanges(objects, { id: randomBytes(4).toString("hex"), root, changes }, options);
    return all.flatMap(({ path, from }) => (from === UNKNOWN ? readable(path) : []));
  });
}
