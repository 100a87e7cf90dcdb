import { join } from "node:path";
import { OffshootError } from "@offshoot/session-format";
import {
  type ForkOptions,
  type ForkResult,
  SessionManager,
  SessionStore,
  type StoreOptions,
} from "@offshoot/session-manager";
import type { SetUp, Worktree } from "@offshoot/workspace";
import { MOVE_NOTE, moveNoteFor } from "./move-note.ts";
import { notePlace } from "./places.ts";
import { SessionFiles } from "./session-files.ts";
import { readSettings } from "./settings.ts";

export interface WorktreeOptions extends Partial<SetUp> {
  /** Whether a project's own set-up command may run. By default, no. */
  trusts?(folder: string): Promise<boolean> | boolean;
}

export interface ForkWithFilesOptions extends ForkOptions {
  /** Give the fork a folder of its own, holding the files at the cut; with no entry named, as they are now. */
  worktree?: boolean | WorktreeOptions;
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
  { worktree, store, ...fork }: ForkWithFilesOptions = {},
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
  const work = files.checkpoints.beginWork(session.getCwd());
  try {
    const { snapshot, warnings: notes } =
      fork.entryId === undefined ? { snapshot: await work.snapshot(), warnings: [] } : files.at(fork);
    const options = worktree === true ? {} : worktree;
    const command = await setUpCommand(files.checkpoints.originOf(snapshot.root), options, store, notes);
    return await files.checkpoints.createWorktree(
      snapshot,
      command ? { ...options, command } : undefined,
      async ({ warnings, ...made }) => {
        const result = await session.forkAsync({ ...fork, cwd: made.cwd });
        try {
          notePlace(new SessionStore(store), result.file);
          using opened = await SessionManager.openAsync(result.file, store);
          // Written now, so that it is there for pi's own terminal too.
          const note = moveNoteFor(opened, store);
          if (note) opened.appendCustomMessageEntry(MOVE_NOTE, note, true);
        } catch (error) {
          new SessionStore(store).trash(result.file);
          throw error;
        }
        return { ...result, worktree: made, notes: [...notes, ...warnings] };
      },
    );
  } finally {
    work.release();
  }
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

/** The one given; else the project's, if that is trusted; else the user's own. */
async function setUpCommand(
  project: string,
  options: WorktreeOptions,
  store: StoreOptions | undefined,
  notes: string[],
): Promise<string | undefined> {
  if (options.command !== undefined) return options.command;
  const projects = readSettings(join(project, ".offshoot")).worktreeSetup;
  if (projects && (await options.trusts?.(project))) return projects;
  if (projects) notes.push(`${project} is not trusted, so its set-up command was not run: ${projects}`);
  return readSettings(new SessionStore(store).home).worktreeSetup;
}
