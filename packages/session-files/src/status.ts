import { checkpointOf, OffshootError, type Point } from "@offshoot/session-format";
import { driverAt } from "@offshoot/session-format/internal/shared";
import { type SessionManager, SessionStore, type StoreOptions } from "@offshoot/session-manager";
import type { FileChange, OwnChanges } from "@offshoot/workspace";
import { PASS_VARIABLE } from "@offshoot/workspace/internal";
import { nativeAgentOf } from "./going-back/native-agent.ts";
import { pendingMove } from "./going-back/pending.ts";
import type { Operation } from "./operations/describe.ts";
import { OperationLog } from "./operations/operation-log.ts";
import { SessionFiles } from "./session-files.ts";

export interface Status {
  sessionId: string;
  name: string | null;
  cwd: string;
  /** `claude` or `codex` if that agent keeps the conversation, and else `pi`. */
  agent: string;
  leafId: string | null;
  /** The prompts on the active branch. */
  turns: number;
  /** Whether a turn or a command, of any session, is running in its project. */
  isBusy: boolean;
  /** What the session has changed and not taken back. */
  files: FileChange[];
  unshown: OwnChanges["unshown"];
  /** How the files now differ from where the conversation stands, whoever changed them. Null with no checkpoint there. */
  drift: FileChange[] | null;
  /** The files that are ahead of the conversation: changed by turns that are not on the active branch. */
  ahead: FileChange[];
  /** The session's last operation that is in effect. */
  lastOperation: Operation | null;
  warnings: string[];
}

/** Where a session and its files stand. It changes neither. */
export async function sessionStatus(session: SessionManager, options?: StoreOptions): Promise<Status> {
  const [store, files] = [new SessionStore(options), new SessionFiles(session, options)];
  const [sessionId, cwd, leafId] = [session.getSessionId(), session.getCwd(), session.getLeafId()];
  const diff = await files.diff().catch((error: unknown) => {
    // The rest is worth knowing without the files.
    if (error instanceof OffshootError) return { files: [], unshown: [], warnings: [error.message] };
    throw error;
  });
  const operations = await new OperationLog(store).list({ cwd });
  const isBehind = pendingMove(session, store) !== undefined;
  return {
    sessionId,
    name: session.getSessionName() ?? null,
    cwd,
    agent: nativeAgentOf(session) ?? driverAt(session.tree, session.getLeafId()) ?? "pi",
    leafId,
    turns: session.tree.turns(leafId).at(-1)?.number ?? 0,
    isBusy: await files.checkpoints.isBusy(cwd).catch(() => false),
    files: diff.files,
    unshown: diff.unshown,
    drift: (await files.drift(lastStand(session))) ?? null,
    ahead: await files.ahead(),
    lastOperation: operations.find((each) => each.sessionId === sessionId && each.state !== "undone") ?? null,
    warnings: [
      ...diff.warnings,
      ...(isBehind ? ["A rewind is not yet written in the session. It will be before the next prompt."] : []),
    ],
  };
}

/** The cursor; or if a shell command is asking, the entry before that command's own checkpoint. */
function lastStand(session: SessionManager): Point {
  const leaf = session.getLeafEntry();
  const isOwnStart = process.env[PASS_VARIABLE] && checkpointOf(leaf)?.phase === "start";
  return isOwnStart && leaf?.parentId ? { entryId: leaf.parentId, position: "at" } : {};
}
