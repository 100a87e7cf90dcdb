// What a file would be if, of all that has happened to it since a base, only a session's work had.
import type { UncommittedReason } from "@offshoot/session-format";
import type { Objects } from "../store/objects.ts";
import { idOf, isExecutable, isFile, isLink, isUnsaved, type Version } from "../store/versions.ts";
import type { FileState, Maker } from "./file-history.ts";
import { ownLines } from "./own-lines.ts";
import { withId } from "./repository.ts";

/** The version, with the work that went into it; or why there is none. */
export type OwnPart = { version: Version; makers: Maker[] } | { refusal: UncommittedReason };

/** Names what a file holds, whatever its permissions. */
export const contentsOf = (version: Version): Version =>
  isFile(version) ? `100644 ${idOf(version)}` : version;

/** The states from the last one that had the base's contents; all of them, if none had. */
export function statesSince(base: Version, states: readonly FileState[]): FileState[] {
  const changes = states.filter(
    ({ version }, place) =>
      place === 0 || contentsOf(version) !== contentsOf(states[place - 1]?.version ?? null),
  );
  const place = changes.findLastIndex(({ version }) => contentsOf(version) === contentsOf(base));
  return place < 0 ? changes : [{ version: base }, ...changes.slice(place + 1)];
}

/** Whether the file had the base's contents, and only the session has changed them since. */
export function isAllOwn(base: Version, states: readonly FileState[]): boolean {
  const [first, ...later] = statesSince(base, states);
  return first?.version === base && later.every(({ maker }) => maker);
}

/** @param states As git would commit them, like the base. The last is the file as it is now. */
export async function ownPart(
  objects: Objects,
  base: Version,
  states: readonly FileState[],
): Promise<OwnPart> {
  const part = await ownContents(objects, base, states);
  const now = states.at(-1)?.version ?? null;
  if ("refusal" in part || !isFile(part.version) || !isFile(base) || !isFile(now)) return part;
  const { maker } =
    states.findLast(
      ({ version }, place) => isExecutable(version) !== isExecutable(states[place - 1]?.version ?? base),
    ) ?? {};
  return maker && isExecutable(now) !== isExecutable(base)
    ? { version: withId(now, idOf(part.version)), makers: [...part.makers, maker] }
    : { version: withId(base, idOf(part.version)), makers: part.makers };
}

async function ownContents(objects: Objects, base: Version, all: readonly FileState[]): Promise<OwnPart> {
  const states = statesSince(base, all);
  const now = all.at(-1)?.version ?? null;
  if (!states.some(({ maker }) => maker)) return { version: base, makers: [] };
  if (isAllOwn(base, all)) return { version: now, makers: makersOf(withoutDetours(states)) };
  if (!now)
    return states.at(-1)?.maker ? { version: null, makers: makersOf(states.slice(-1)) } : { refusal: "gone" };
  if (!base && !(states[0]?.version === null && states[1]?.maker)) return { refusal: "untracked" };

  const versions = [base, ...states.map(({ version }) => version)];
  for (const version of versions)
    if (isLink(version) || isUnsaved(version) || (version && (await objects.load(idOf(version))).includes(0)))
      return { refusal: "mixed" };
  const idFor = (version: Version): string => (version ? idOf(version) : objects.write(""));
  const steps = states.map(({ version, maker }) => ({ id: idFor(version), isOwn: maker !== undefined }));
  const own = await ownLines(objects, idFor(base), steps);
  if (!own) return { refusal: "mixed" };
  const makers = makersOf(states.filter((_, step) => own.steps.has(step)));
  return { version: makers.length > 0 ? withId(now, own.id) : base, makers };
}

export const makersOf = (states: readonly FileState[]): Maker[] => states.flatMap(({ maker }) => maker ?? []);

/** Without the work that was taken back again. */
function withoutDetours(states: readonly FileState[]): FileState[] {
  const direct: FileState[] = [];
  for (const state of states) {
    const earlier = direct.findIndex(({ version }) => contentsOf(version) === contentsOf(state.version));
    if (earlier < 0) direct.push(state);
    else direct.length = earlier + 1;
  }
  return direct;
}
