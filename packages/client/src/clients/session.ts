import type { Point } from "@offshoot/session-format";
import { offshootClient } from "../call.ts";
import type { OutputOf } from "../operations/table.ts";
import type { FileChange } from "../replies/files.ts";
import type { Row } from "../replies/rows.ts";
import type { BranchSummary, FamilyMap, Transcript } from "../replies/transcript.ts";
import { type ClientOptions, sessionPath, withQuery } from "../request.ts";

/** One session. None of this loads it or moves its cursor. */
export interface SessionClient {
  transcript(place?: { branch?: string; entry?: string }): Promise<Transcript>;
  rows(
    page: { last: string; count: number; whole?: boolean },
    signal?: AbortSignal,
  ): Promise<{ rows: Row[] }>;
  branches(): Promise<{ branches: BranchSummary[] }>;
  map(): Promise<FamilyMap>;
  /** The prompt of the turn that an entry is in. */
  prompt(entryId: string): Promise<OutputOf<"get_prompt">>;
  /** @param checkpointId From the `checkpoint` of a turn's last row. */
  changes(checkpointId: string): Promise<{ files: FileChange[] }>;
  drift(point: Point): Promise<{ files: FileChange[] | null }>;
  files(): Promise<OutputOf<"list_files">>;
  file(path: string): Promise<{ lines: string[] }>;
  /** The prompts that the transcript's `unsentCount` counts. They are then the caller's to keep. */
  takeUnsent(): Promise<OutputOf<"take_unsent">>;
  /** From the server's origin. */
  imagePath(image: { entryId: string; index: number }): string;
}

export function sessionClient(sessionId: string, options: ClientOptions = {}): SessionClient {
  const client = offshootClient(options);
  return {
    transcript: (place) => client.get_transcript({ ...place, sessionId }),
    rows: (page, signal) => client.list_rows({ ...page, sessionId }, { signal }),
    branches: () => client.list_branches({ sessionId }),
    map: () => client.get_map({ sessionId }),
    prompt: (entryId) => client.get_prompt({ sessionId, entryId }),
    changes: (entryId) => client.list_changes({ sessionId, entryId }),
    drift: (point) => client.get_drift({ ...point, sessionId }),
    files: () => client.list_files({ sessionId }),
    file: (path) => client.read_file({ sessionId, path }),
    takeUnsent: () => client.take_unsent({ sessionId }),
    imagePath: ({ entryId, index }) =>
      withQuery(`${sessionPath(sessionId)}/entries/${encodeURIComponent(entryId)}/image`, { index }),
  };
}
