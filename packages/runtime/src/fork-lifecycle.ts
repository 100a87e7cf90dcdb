// The steps of a live fork: check, ask, write, leave the parent, start the fork.

import { type ForkWithFilesOptions, forkWithFiles, SessionFiles } from "@offshoot/session-files";
import { type ErrorCode, OffshootError, type Position } from "@offshoot/session-format";
import { SessionManager, SessionStore, type StoreOptions } from "@offshoot/session-manager";
import { LiveSession, type Surroundings } from "./live-session.ts";
import type { Activity, RuntimeForkResult } from "./runtime-types.ts";

/** Why a session's files cannot be copied. These are no failure of ours, and say what to do. */
const REFUSALS: ErrorCode[] = ["CWD_NOT_FOUND", "LIMIT_EXCEEDED", "NO_CHECKPOINT", "UNTRUSTED_REPOSITORY"];

/** What a fork needs of its runtime. */
export interface ForkHost {
  parent: LiveSession;
  surroundings: Surroundings;
  store: StoreOptions | undefined;
  /** Stops a worktree's set-up command. */
  signal: AbortSignal;
  /** True only writes the fork, and leaves the parent as it is. */
  stays?: boolean;
  activity(): Activity;
  become(session: LiveSession): void;
}

export async function forkLive(
  host: ForkHost,
  { entryId, worktree, ...options }: Omit<ForkWithFilesOptions, "store">,
): Promise<RuntimeForkResult> {
  const {
    parent,
    surroundings: { engine },
    store,
    signal,
  } = host;
  const { manager } = parent;
  const given = typeof worktree === "object" ? worktree : {};
  await requireForkable(host, entryId);
  const { leafId, position } = manager.tree.cut({ entryId, position: options.position }, manager.getLeafId());
  // Its own error says where the nearest checkpoint is, and no one need be asked about a fork that cannot be made.
  if (worktree && entryId !== undefined) new SessionFiles(manager, store).at({ entryId, position });

  try {
    const notes: string[] = [];
    if (!(await isAllowed(host, entryId ?? leafId, position, leafId, notes))) return { cancelled: true };
    const {
      sessionId,
      file,
      notes: notesOnFiles,
      ...draft
    } = await forkWithFiles(manager, {
      ...options,
      entryId,
      position,
      store,
      worktree: worktree && {
        trusts: engine?.trusts?.bind(engine),
        ...given,
        signal: given.signal ? AbortSignal.any([signal, given.signal]) : signal,
      },
    });
    notes.push(...notesOnFiles);
    const switched = !host.stays && host.activity() === "idle";
    if (switched) await switchToFork(host, sessionId, file);
    return {
      cancelled: false,
      newSessionId: sessionId,
      sessionFile: file,
      switched,
      ...draft,
      ...(notes.length > 0 && { notes }),
    };
  } catch (cause) {
    if (worktree && cause instanceof OffshootError && REFUSALS.includes(cause.code)) throw cause;
    throw new OffshootError("FORK_FAILED", "Failed to create forked session", {
      cause,
      detail: cause instanceof Error ? cause.message : String(cause),
    });
  }
}

async function requireForkable(
  { parent, activity, stays }: ForkHost,
  entryId: string | undefined,
): Promise<void> {
  if (activity() === "shell")
    throw new OffshootError("SHELL_RUNNING", "Cannot fork while a shell command is running");
  if (!parent.manager.isPersisted())
    throw new OffshootError("NOT_PERSISTED", "A session that is in memory only cannot be forked.");
  if (!stays && activity() === "idle") await parent.catchUp();
  if (entryId !== undefined && (typeof entryId !== "string" || !parent.manager.tree.has(entryId)))
    throw new OffshootError("INVALID_ENTRY", "Invalid entry ID for forking");
}

async function isAllowed(
  { parent, surroundings }: ForkHost,
  entryId: string | null,
  position: Position,
  leafId: string | null,
  notes: string[],
): Promise<boolean> {
  if (await surroundings.listeners.ask("session_before_fork", { entryId, position })) return false;
  // Agents know only `before` and `at`, so `after` is given as `at` the end of the turn.
  const named = position === "before" ? entryId : leafId;
  if (named === null) return true;
  // A fork changes nothing in its parent, so an agent that cannot start does not stand in its way.
  const agent = await parent.agentToConsult().catch((error: unknown) => {
    notes.push(`No extension was asked about this fork. ${error instanceof Error ? error.message : error}`);
    return undefined;
  });
  return (await agent?.allowsFork(named, position === "before" ? "before" : "at")) ?? true;
}

async function switchToFork(
  { parent, surroundings, store, become }: ForkHost,
  id: string,
  file: string,
): Promise<void> {
  const start = { reason: "fork", previousSessionFile: parent.manager.getSessionFile() } as const;
  const fork = new LiveSession(id, () => SessionManager.open(file, store), surroundings, start);
  try {
    await parent.leave({ reason: "fork", targetSessionFile: file });
    become(fork);
    await surroundings.listeners.ask("session_start", start);
  } catch (error) {
    fork.unlock();
    become(parent);
    await surroundings.listeners.tell("session_start", { reason: "resume", previousSessionFile: file });
    // Not deleted, since a listener may have written to it.
    new SessionStore(store).trash(file);
    throw error;
  }
}
