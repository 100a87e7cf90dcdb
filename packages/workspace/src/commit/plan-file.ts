// What a commit takes of one file, and what the user's index should then hold.
import type { UncommittedReason } from "@offshoot/session-format";
import { CONFLICT, mergeVersions } from "../operations/three-way.ts";
import { changedLines } from "../store/lines.ts";
import type { Objects } from "../store/objects.ts";
import { type Change, idOf, type Version } from "../store/versions.ts";
import type { FileState, Maker } from "./file-history.ts";
import { contentsOf, isAllOwn, makersOf, ownPart, statesSince } from "./own-part.ts";
import { whyUnfit } from "./unfit-files.ts";

/** A file's versions, all in the store and as git would commit them. */
export interface FileFacts {
  path: Change["path"];
  committed: Version;
  /** What its changes are measured from: `committed`, or for a file that has moved, what its old path has. */
  base: Version;
  staged: Version;
  states: readonly FileState[];
  /** Whether the user has asked for all of it, whoever changed it. */
  isIncluded: boolean;
}

export interface PlannedFile extends Change {
  /** Whether the working file has other changes, which stay uncommitted. */
  isPartial: boolean;
  /** What the user's index should hold afterwards. */
  staged: Version;
  makers: Maker[];
}

/** Undefined if the session has nothing to commit there. */
export async function planFile(
  objects: Objects,
  facts: FileFacts,
): Promise<PlannedFile | UncommittedReason | undefined> {
  const { path, committed, base, isIncluded } = facts;
  const now = facts.states.at(-1)?.version ?? null;
  let states: readonly FileState[] = facts.states.map(({ version, maker }) => ({
    version,
    maker: maker?.isGroundwork ? undefined : maker,
  }));
  let part = await ownPart(objects, base, states);
  if ("refusal" in part && facts.states.some(({ maker }) => maker?.isGroundwork)) {
    states = facts.states;
    part = await ownPart(objects, base, states);
  }
  if (!("refusal" in part) && part.version === committed) return undefined;
  if (isIncluded)
    part = { version: now, makers: "refusal" in part ? makersOf(statesSince(base, states)) : part.makers };
  if ("refusal" in part) return part.refusal;

  // A move changes no line, and is work all the same.
  const makers = part.makers.length > 0 ? part.makers : makersOf(states).slice(-1);
  const change = { path, from: committed, to: part.version };
  const objection = makers.find(({ doubt }) => doubt)?.doubt ?? (await whyUnfit(objects, change));
  if (objection && !isIncluded) return objection;
  const staged = await stagedAfter(objects, change, { ...facts, states });
  return staged === CONFLICT ? "staged" : { ...change, isPartial: change.to !== now, staged, makers };
}

/** The commit's version, with whatever else is staged still on top of it. */
async function stagedAfter(
  objects: Objects,
  { path, from, to }: Change,
  { base, staged, states, isIncluded }: FileFacts,
): Promise<Version | typeof CONFLICT> {
  const isAddedByIntent = !from && staged && (await objects.load(idOf(staged))).length === 0;
  if (staged === from || isAddedByIntent) return to;
  const place = states.findLastIndex(({ version }) => contentsOf(version) === contentsOf(staged));
  // An earlier state of the session's own work, which its agent has staged, is overtaken.
  if (staged && place >= 0 && states[place]?.maker && isAllOwn(base, states.slice(0, place + 1))) return to;
  const merged = await mergeVersions(objects, from, staged, to);
  if (merged !== CONFLICT) return merged;
  if ((place >= 0 && (isIncluded || !to)) || (await isPartOf(objects, { path, from, to: staged }, to)))
    return to;
  const part = staged ? await ownPart(objects, staged, states) : undefined;
  return !part || "refusal" in part || !to ? CONFLICT : part.version;
}

/** Whether a version has all the lines of a change, as when an agent stages a file and then adds to it. */
async function isPartOf(objects: Objects, change: Change, version: Version): Promise<boolean> {
  const [part, whole] = [
    await changedLines(objects, change),
    await changedLines(objects, { ...change, to: version }),
  ];
  return part.size > 0 && [...part].every(([line, isAdded]) => whole.get(line) === isAdded);
}
