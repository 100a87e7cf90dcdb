// Apart from `NativeSession`, since a turn that resumes needs none of the importer or the writers.
import { Pace } from "@offshoot/disk";
import type { JournalAgent } from "@offshoot/session-files/internal";
import type { SessionStore } from "@offshoot/session-manager";
import { NATIVE_FORMATS } from "../handoff/formats.ts";
import { planHistory } from "../handoff/history.ts";
import type { Branch } from "../handoff/original.ts";
import { writeTranscript } from "../handoff/write-transcript.ts";

export interface PlannedCopy {
  file: string;
  /** What the agent's model does not get of the branch, in sentences. */
  leftOut: string[];
  /** Absent for a branch in which nothing has been said. */
  write?(): Promise<void>;
}

/** A branch as a new session of an agent's own. */
export async function planCopy(
  agent: JournalAgent,
  id: string,
  branch: Branch,
  store: SessionStore,
): Promise<PlannedCopy> {
  const [format, pace, { session, leafId }] = [NATIVE_FORMATS[agent], new Pace(), branch];
  const history = await planHistory(branch, format, format.historyTokens(), store, pace);
  const title = session.tree.name() ?? "From Offshoot";
  const writer = format.writer({ id, cwd: session.getCwd(), title, originalPath: history.originalPath });
  const write = (): Promise<void> => writeTranscript(writer, history, session.tree, leafId, pace);
  return {
    file: writer.path,
    leftOut: history.notes,
    ...((history.carried || history.steps.length > 0) && { write }),
  };
}
