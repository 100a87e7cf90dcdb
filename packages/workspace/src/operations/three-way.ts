import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { anyStatus } from "../git.ts";
import type { Objects } from "../store/objects.ts";
import {
  asInGit,
  type Change,
  idOf,
  isExecutable,
  isFile,
  privateModeOf,
  type Version,
  withPrivateMode,
} from "../store/versions.ts";

export const CONFLICT: unique symbol = Symbol("conflict");
const LABELS = ["parent", "base", "fork"].flatMap((label) => ["-L", label]);

type Sides = [base: Version, ours: Version, theirs: Version];

/** Makes the change from `base` to `theirs` in `ours`. */
export async function mergeVersions(objects: Objects, ...sides: Sides): Promise<Version | typeof CONFLICT> {
  const [base, ours, theirs] = sides;
  const whole = pick(asInGit(base), asInGit(ours), asInGit(theirs));
  if (whole !== CONFLICT) return withPrivateMode(whole, mergedPrivateMode(sides));
  if (!isFile(base) || !isFile(ours) || !isFile(theirs)) return CONFLICT;
  const picked = pick(idOf(base), idOf(ours), idOf(theirs));
  const id = picked === CONFLICT ? await mergeText(objects, [ours, base, theirs].map(idOf), false) : picked;
  return id === CONFLICT ? CONFLICT : withMergedMode(id, sides);
}

/** A version without one change that went into it. */
export function takeBack(
  objects: Objects,
  { from, to }: Change,
  version: Version,
): Promise<Version | typeof CONFLICT> {
  return mergeVersions(objects, to, version, from);
}

/** Two conflicting text files as one, with git's markers. Undefined for any other kind of file. */
export async function withMarkers(objects: Objects, ...sides: Sides): Promise<Version | undefined> {
  const [base, ours, theirs] = sides;
  if (!isFile(ours) || !isFile(theirs)) return undefined;
  const baseId = isFile(base) ? idOf(base) : objects.write("");
  const id = await mergeText(objects, [idOf(ours), baseId, idOf(theirs)], true);
  return id === CONFLICT ? undefined : withMergedMode(id, sides);
}

function pick<Value>(base: Value, ours: Value, theirs: Value): Value | typeof CONFLICT {
  if (ours === base || ours === theirs) return theirs;
  return theirs === base ? ours : CONFLICT;
}

/** Permissions never conflict: where both sides have changed them, ours stay. */
function mergedPrivateMode([base, ours, theirs]: Sides): number | undefined {
  const takesTheirs = !isFile(ours) || (isFile(base) && privateModeOf(base) === privateModeOf(ours));
  return privateModeOf(takesTheirs ? theirs : ours);
}

function withMergedMode(id: string, sides: Sides): Version {
  const [base, ours, theirs] = sides;
  const canRun = isExecutable(isFile(base) && isExecutable(base) === isExecutable(ours) ? theirs : ours);
  return withPrivateMode(`${canRun ? "100755" : "100644"} ${id}`, mergedPrivateMode(sides));
}

async function mergeText(
  objects: Objects,
  ids: readonly string[],
  allowsMarkers: boolean,
): Promise<string | typeof CONFLICT> {
  const scratch = mkdtempSync(join(objects.directory, "merging-"));
  try {
    for (const id of ids) writeFileSync(join(scratch, id), await objects.load(id));
    // Its status is the number of conflicts, or 255 for a binary file.
    const { status, stdout } = await objects.git(["merge-file", "--stdout", ...LABELS, ...ids], {
      cwd: scratch,
      answers: anyStatus,
    });
    return status === 0 || (allowsMarkers && status < 128) ? objects.write(stdout) : CONFLICT;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
