import { workSince } from "@offshoot/session-files/internal";
import { OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import type { CommitFilesOptions, CommitFilesResult, WorkSpan } from "@offshoot/workspace";
import { filesOf, type Lab } from "../lab.ts";
import { Credits } from "./credits.ts";
import { messageOf, requireMessage } from "./message.ts";

export interface CommitOptions extends CommitFilesOptions {
  /** By default it is drafted from the prompts. The trailers are added to either. */
  message?: string;
  /** Count every change from the start of a turn that never ended to the next checkpoint as the session's. */
  unfinished?: boolean;
}

export interface CommitResult extends CommitFilesResult {
  /** The sessions whose work is in the commit, as its trailers name them. */
  sessionIds: string[];
  /** Set if a turn was cut short by a crash, so that the `unfinished` option makes a difference. */
  hasUnfinished?: true;
}

/** Some of a session's work. */
export interface Selection {
  /** Marks spans as groundwork, which is committed only where the other spans build on it. */
  choose?(spans: readonly WorkSpan[]): WorkSpan[];
  /** Gets the credit for what is committed. It may have some already. */
  credits: Credits;
}

/** Commits what a session has changed, as far as that is still in the files and not yet committed. */
export function commit(lab: Lab, session: SessionManager, options: CommitOptions): Promise<CommitResult> {
  const credits = new Credits(lab);
  credits.sessionIds.add(session.getSessionId());
  return commitSelection(lab, session, { credits }, options);
}

export async function commitSelection(
  lab: Lab,
  session: SessionManager,
  { choose, credits }: Selection,
  options: CommitOptions,
): Promise<CommitResult> {
  requireMessage(options.message);
  const files = filesOf(lab, session);
  const { checkpoints } = files;
  const { tree } = session;
  const first = tree.checkpoints().find(({ snapshot }) => snapshot && checkpoints.has(snapshot));
  if (!first && !choose && tree.turns().some(({ promptId }) => promptId) && tree.merges().length === 0)
    throw new OffshootError(
      "NO_CHECKPOINT",
      `This session has no checkpoints on this machine, so what it changed is not known. Commit with git itself; for later turns, ${ADVICE.installHooks}.`,
    );
  // A merge may come before the first checkpoint, and holds its own snapshots.
  const beginning = tree.size > 0 ? { entryId: tree.shape.id(0), phase: "start" as const } : undefined;
  const { spans, warnings, hasUnfinished } = beginning
    ? await workSince(session, beginning, lab.store, checkpoints, {
        countsUnfinished: options.unfinished ?? false,
        fate: "not committed",
      })
    : { spans: [], warnings: [], hasUnfinished: false };
  const returned = (await files.bringBack()) ?? [];

  const result = await checkpoints.commit(
    session.getCwd(),
    {
      owner: session.getSessionId(),
      spans: choose?.(spans) ?? spans,
      messageFor: (entryIds, changed) => {
        credits.addWork(session, entryIds);
        return messageOf(session, credits, changed, options);
      },
    },
    options,
  );
  return {
    ...result,
    sessionIds: result.files.length > 0 ? [...credits.sessionIds] : [],
    warnings: [...(choose ? [] : warnings), ...returned, ...result.warnings],
    ...(hasUnfinished && !choose && { hasUnfinished }),
  };
}
