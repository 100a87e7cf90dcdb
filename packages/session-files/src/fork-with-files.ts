import { rmSync } from "node:fs";
import { bestEffort } from "@offshoot/disk";
import { OffshootError, type Point, type Snapshot, typedText } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import {
  type ForkOptions,
  type ForkResult,
  SessionManager,
  SessionStore,
  type StoreOptions,
} from "@offshoot/session-manager";
import { isForkTitle, notePlace } from "@offshoot/session-manager/internal";
import type { Work, Worktree } from "@offshoot/workspace";
import { claimWorktree } from "@offshoot/workspace/internal";
import { moveNoteFor } from "./move-note.ts";
import { SessionFiles } from "./session-files.ts";
import { chooseSetUp, type WorktreeOptions, type WorktreePreview } from "./set-up.ts";
import type { FilesAtCut } from "./types.ts";

export interface ForkWithFilesOptions extends ForkOptions {
  /** Give the fork a folder of its own, holding the files at the cut; with no entry named, as they are now. */
  worktree?: boolean | WorktreeOptions;
  /** With a worktree and no entry named: the files to take for "now", so that several forks can start alike. */
  snapshot?: Snapshot;
  store?: StoreOptions;
}

export interface ForkWithFilesResult extends ForkResult {
  worktree?: Omit<Worktree, "warnings">;
  /** What the user should know of the fork's files. */
  notes: string[];
}

/** Forks a session, with its own copy of the files or with a note if those that it shares are not as at the cut. */
export async function forkWithFiles(
  session: SessionManager,
  { worktree, snapshot: given, store, ...fork }: ForkWithFilesOptions = {},
): Promise<ForkWithFilesResult> {
  if (!worktree) {
    const result = await session.forkAsync(fork);
    return {
      ...result,
      notes: result.cwd === session.getCwd() ? await driftNotes(session, fork, store).catch(() => []) : [],
    };
  }
  if (fork.cwd !== undefined)
    throw new OffshootError(
      "INVALID_ARGUMENT",
      "A worktree is the fork's folder, so it cannot be given another too.",
    );

  const files = new SessionFiles(session, store);
  const hold = files.checkpoints.hold(session.getCwd());
  try {
    const { snapshot, warnings: atCut } = await filesForFork(files, fork, hold, given);
    const options = worktree === true ? {} : worktree;
    const origin = files.checkpoints.originOf(snapshot.root);
    const { setUp, notes } = await chooseSetUp(
      origin,
      options,
      new SessionStore(store).home,
      snapshot.elsewhere,
    );
    const claim = async ({ warnings, ...made }: Worktree): Promise<ForkWithFilesResult> => {
      const result = await session.forkAsync({ ...fork, cwd: made.cwd });
      try {
        notePlace(new SessionStore(store), result.file);
        claimWorktree(made.root, result.sessionId);
        using opened = await SessionManager.openAsync(result.file, store);
        const atEnd = opened.tree.checkpointAt({ position: "at" }, opened.getLeafId()).checkpoint;
        if (
          fork.entryId === undefined ||
          (fork.position === "after" && atEnd?.snapshot?.tree !== snapshot.tree)
        ) {
          // The fork's last entry would otherwise stand for other files than it has.
          const { customType, data } = OWN_ENTRIES.checkpoint.of({ phase: "start", snapshot });
          opened.appendCustomEntry(customType, data);
        }
        // Written now, so that it is there for pi's own terminal too.
        const note = moveNoteFor(opened, store);
        if (note) opened.appendCustomMessageEntry(OWN_ENTRIES.moved.customType, note, true);
      } catch (error) {
        // Its worktree is about to go, and a full disk has no room for a record in the trash.
        if (!bestEffort(() => new SessionStore(store).trash(result.file)))
          rmSync(result.file, { force: true });
        throw error;
      }
      return { ...result, worktree: made, notes: [...atCut, ...notes, ...warnings] };
    };
    return await files.checkpoints.createWorktree(
      snapshot,
      setUp,
      claim,
      fork.name ?? topicOf(session),
      options,
    );
  } finally {
    hold.release();
  }
}

/** What the worktree of a fork at a point would lack, and how it would be set up. It makes nothing. */
export async function previewForkWorktree(
  session: SessionManager,
  { store, entryId, position, ...options }: Point & WorktreeOptions & { store?: StoreOptions } = {},
): Promise<WorktreePreview> {
  const files = new SessionFiles(session, store);
  const hold = files.checkpoints.hold(session.getCwd());
  try {
    const { snapshot } = await filesForFork(files, { entryId, position }, hold);
    return await files.previewWorktree(snapshot, options);
  } finally {
    hold.release();
  }
}

async function filesForFork(
  files: SessionFiles,
  point: Point,
  hold: Work,
  given?: Snapshot,
): Promise<Pick<FilesAtCut, "snapshot" | "warnings">> {
  if (point.entryId !== undefined) return files.at(point);
  return { snapshot: given ?? files.pulled() ?? (await files.now(hold)), warnings: [] };
}

/** What a session is about: its name, or else its first prompt. */
function topicOf(session: SessionManager): string | undefined {
  const { tree } = session;
  const name = session.getSessionName();
  if (name && !isForkTitle(name)) return name;
  const first = tree.path(session.getLeafId()).find((id) => tree.kindOf(id) === "user");
  return first && tree.entries([first]).map(typedText).join("").trimStart().split("\n", 1)[0];
}

async function driftNotes(
  session: SessionManager,
  { entryId, position }: ForkOptions,
  store: StoreOptions | undefined,
): Promise<string[]> {
  const count = (await new SessionFiles(session, store).drift({ entryId, position }))?.length;
  if (!count) return [];
  return [
    `The fork shares its parent's folder, where ${count === 1 ? "1 file differs" : `${count} files differ`} from the cut. Restore the parent's files to that point, or fork with a worktree.`,
  ];
}
