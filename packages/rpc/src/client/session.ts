import type { WholePrompt } from "@offshoot/runtime";
import type { Draft, Point } from "@offshoot/session-format";
import type { FileChange, FileList } from "@offshoot/workspace";
import type { BranchSummary } from "../views/branch-list.ts";
import type { FamilyMap } from "../views/family-map.ts";
import type { Row } from "../views/rows.ts";
import type { Transcript } from "../views/transcript.ts";
import { type ClientOptions, requestJson, sessionPath, withQuery } from "./request.ts";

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
  prompt(entryId: string): Promise<Draft & { entryId: string }>;
  /** @param checkpointId From the `checkpoint` of a turn's last row. */
  changes(checkpointId: string): Promise<{ files: FileChange[] }>;
  drift(point: Point): Promise<{ files: FileChange[] | null }>;
  files(): Promise<FileList>;
  file(path: string): Promise<{ lines: string[] }>;
  /** The prompts that the transcript's `unsentCount` counts. They are then the caller's to keep. */
  takeUnsent(): Promise<{ prompts: WholePrompt[] }>;
  /** From the server's origin. */
  imagePath(image: { entryId: string; index: number }): string;
}

export function sessionClient(sessionId: string, options: ClientOptions = {}): SessionClient {
  const base = sessionPath(sessionId);
  const entry = (entryId: string): string => `${base}/entries/${encodeURIComponent(entryId)}`;
  const get = <Reply>(path: string, signal?: AbortSignal): Promise<Reply> =>
    requestJson("GET", path, options, { signal });
  return {
    transcript: (place = {}) => get(withQuery(`${base}/transcript`, place)),
    rows: (page, signal) => get(withQuery(`${base}/rows`, page), signal),
    branches: () => get(`${base}/branches`),
    map: () => get(`${base}/map`),
    prompt: (entryId) => get(`${entry(entryId)}/prompt`),
    changes: (checkpointId) => get(`${entry(checkpointId)}/changes`),
    drift: (point) => get(withQuery(`${base}/drift`, { ...point })),
    files: () => get(`${base}/files`),
    file: (path) => get(withQuery(`${base}/file`, { path })),
    takeUnsent: () => requestJson("DELETE", `${base}/unsent`, options),
    imagePath: ({ entryId, index }) => withQuery(`${entry(entryId)}/image`, { index }),
  };
}
