import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { anyStatus } from "../git.ts";
import { idOf, modeOf, type Objects, type Version } from "../store/objects.ts";

export const CONFLICT: unique symbol = Symbol("conflict");
const LABELS = ["parent", "base", "fork"].flatMap((label) => ["-L", label]);

/** Makes the change from `base` to `theirs` in `ours`. */
export async function mergeVersions(
  objects: Objects,
  base: Version,
  ours: Version,
  theirs: Version,
): Promise<Version | typeof CONFLICT> {
  const plain = pick(base, ours, theirs);
  if (plain !== CONFLICT) return plain;
  if (!isFile(base) || !isFile(ours) || !isFile(theirs)) return CONFLICT;
  const mode = modeOf(base) === modeOf(ours) ? modeOf(theirs) : modeOf(ours);
  const picked = pick(idOf(base), idOf(ours), idOf(theirs));
  const id = picked === CONFLICT ? await mergeText(objects, [ours, base, theirs].map(idOf), false) : picked;
  return id === CONFLICT ? CONFLICT : `${mode} ${id}`;
}

/** What git leaves of a conflict: markers in a text file; else our side, or theirs if we have none. */
export async function markConflict(
  objects: Objects,
  base: Version,
  ours: Version,
  theirs: Version,
): Promise<Version> {
  if (!isFile(ours) || !isFile(theirs)) return ours ?? theirs;
  const baseId = isFile(base) ? idOf(base) : objects.write("");
  const id = await mergeText(objects, [idOf(ours), baseId, idOf(theirs)], true);
  return id === CONFLICT ? ours : `${modeOf(ours)} ${id}`;
}

function pick<Value>(base: Value, ours: Value, theirs: Value): Value | typeof CONFLICT {
  if (ours === base || ours === theirs) return theirs;
  return theirs === base ? ours : CONFLICT;
}

function isFile(version: Version): version is string {
  return version?.startsWith("100") ?? false;
}

async function mergeText(
  objects: Objects,
  ids: readonly string[],
  withMarkers: boolean,
): Promise<string | typeof CONFLICT> {
  const scratch = mkdtempSync(join(objects.directory, "merging-"));
  try {
    for (const id of ids) writeFileSync(join(scratch, id), objects.read(id));
    // Its status is the number of conflicts, or 255 for a binary file.
    const { status, stdout } = await objects.git(["merge-file", "--stdout", ...LABELS, ...ids], {
      cwd: scratch,
      answers: anyStatus,
    });
    return status === 0 || (withMarkers && status < 128) ? objects.write(stdout) : CONFLICT;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
