import { join, resolve, sep } from "node:path";
import { canonical, within } from "@offshoot/disk";
import { type Merge, OffshootError, type Snapshot } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { carryThrough, SavedFiles } from "@offshoot/workspace/internal";
import { filesOf, type Lab } from "./lab.ts";
import { ownerFinder } from "./lineage.ts";
import { type Cause, type Stage, timelineOf } from "./timeline.ts";

export interface BlameOptions {
  /** Only this line, counted from 1. */
  line?: number;
  /** The file as the branch that ends here left it. By default, the active branch and the file as it is now. */
  leafId?: string;
}

interface Origin extends Cause {
  /** The session in which it happened: this one, an ancestor, or a fork that was merged. */
  sessionId: string;
  /** Whether it came by a merge. */
  merged: boolean;
}

/** Lines in a row that have one origin. */
export interface BlameBlock extends Origin {
  startLine: number;
  lines: string[];
}

export interface Blame {
  /** From the project's root. */
  path: string;
  /** With `line`: the prompt, command or merge that last wrote it. Null if none did, and without `line`. */
  entryId: string | null;
  blocks: BlameBlock[];
}

interface Traced {
  /** The id of the file's contents. */
  id: string;
  /** One for each line. */
  origins: Origin[];
}

/** @param file Absolute, or from the session's folder. */
export async function blame(
  lab: Lab,
  session: SessionManager,
  file: string,
  { line, leafId }: BlameOptions,
): Promise<Blame> {
  const files = filesOf(lab, session);
  const { checkpoints } = files;
  const present =
    leafId === undefined && files.hasFolder() && !files.pulled() ? await files.now() : undefined;
  const stages = timelineOf(lab, session, leafId ?? session.getLeafId(), present);
  const { root, subfolder } = present ?? (stages.at(-1) ?? stages[0]).snapshot;
  const inside = within(root, canonical(resolve(join(root, subfolder), file)));
  if (!inside)
    throw new OffshootError("INVALID_ARGUMENT", `${file} is not a file in the session's project, ${root}.`);
  const path = inside.replaceAll(sep, "/");

  const [last] = await checkpoints.versionsOf(
    stages.slice(-1).map(({ snapshot }) => snapshot),
    path,
  );
  if (!last?.id) {
    const why =
      last?.id === null
        ? `There is no file ${path} in ${root}.`
        : `Checkpoints leave ${path} out: it is ignored, too large, or in a nested repository.`;
    throw new OffshootError("NOT_FOUND", why);
  }
  const lines = checkpoints.linesOf(last.id);
  if (!lines)
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `${path} is binary or UTF-16, so its lines cannot be traced.`,
    );
  if (line !== undefined && lines[line - 1] === undefined)
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `${path} ends at line ${lines.length}, so it has no line ${line}.`,
    );

  const { origins = [] } = (await trace(lab, session, stages, path, [])) ?? {};
  const blocks: BlameBlock[] = [];
  // git counts a line in a file that has only a byte order mark.
  for (const [index, origin] of origins.slice(0, lines.length).entries()) {
    if (line !== undefined && index !== line - 1) continue;
    if (blocks.length === 0 || origin !== origins[index - 1])
      blocks.push({ ...origin, startLine: index + 1, lines: [] });
    blocks.at(-1)?.lines.push(lines[index] ?? "");
  }
  return { path, entryId: (line !== undefined && blocks[0]?.entryId) || null, blocks };
}

/** @param following The merges that are being followed already. A fork inherits its parent's, so they could loop. */
async function trace(
  lab: Lab,
  session: SessionManager,
  stages: readonly Stage[],
  path: string,
  following: readonly string[],
): Promise<Traced | undefined> {
  const { checkpoints } = filesOf(lab, session);
  const snapshots = stages.map(({ snapshot }) => snapshot);
  const [versions, editsBetween] = await Promise.all([
    checkpoints.versionsOf(snapshots, path),
    new SavedFiles(lab.store).editFinder(snapshots, path),
  ]);
  const ownerOf = ownerFinder(lab, session);
  const seen = new Map<string, Traced>();
  let traced: Traced | undefined;
  let wasLeftOut = false;

  for (const [index, { cause, merge }] of stages.entries()) {
    const { id, path: name = path } = versions[index] ?? {};
    const isCauseKnown = !wasLeftOut;
    wasLeftOut = id === undefined;
    if (!id) traced = undefined;
    if (!id || id === traced?.id) continue;
    // A restore, or the undo of a merge, writes nothing new.
    const again = cause.kind === "between" || merge?.undoes ? seen.get(id) : undefined;
    const written: Origin = isCauseKnown
      ? { ...cause, sessionId: ownerOf(cause.entryId), merged: false }
      : {
          kind: "unknown",
          entryId: null,
          turn: cause.turn,
          text: "",
          sessionId: session.getSessionId(),
          merged: false,
        };
    // Carries origins through the diff from an earlier version. A binary version has none to carry.
    const carry = async (from: Traced | undefined): Promise<(Origin | undefined)[] | undefined> => {
      if (!from?.origins.length) return undefined;
      const edits = await editsBetween(from.id, id);
      return edits.some(({ isBinary }) => isBinary)
        ? undefined
        : carryThrough(from.origins, edits, undefined);
    };
    const traceAnew = async (): Promise<Origin[]> => {
      const ours = (await carry(traced)) ?? (checkpoints.linesOf(id) ?? []).map(() => undefined);
      const theirs = await carry(merge && (await traceFork(lab, merge, name, following)));
      return ours.map((origin, place) => origin ?? theirs?.[place] ?? written);
    };
    traced = again ?? { id, origins: await traceAnew() };
    seen.set(id, traced);
  }
  return traced;
}

/** The file as a fork had it when it was merged. Undefined if the fork or its checkpoints are gone. */
async function traceFork(
  lab: Lab,
  { entryId, forkId, forkLeafId, theirs, undoes }: Merge,
  path: string,
  following: readonly string[],
): Promise<Traced | undefined> {
  if (undoes || following.includes(entryId)) return undefined;
  try {
    const fork = lab.store.open(forkId);
    const files: Snapshot | undefined =
      theirs && filesOf(lab, fork).checkpoints.has(theirs) ? theirs : undefined;
    const traced = await trace(lab, fork, timelineOf(lab, fork, forkLeafId, files), path, [
      ...following,
      entryId,
    ]);
    const marked = new Map(
      [...new Set(traced?.origins)].map((origin) => [origin, { ...origin, merged: true }]),
    );
    return traced && { ...traced, origins: traced.origins.map((origin) => marked.get(origin) ?? origin) };
  } catch (error) {
    if (error instanceof OffshootError) return undefined;
    throw error;
  }
}
