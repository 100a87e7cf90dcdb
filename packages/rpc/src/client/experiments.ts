import type {
  Bisection,
  BisectOptions,
  BisectProgress,
  Blame,
  BlameOptions,
  Comparison,
  MergeOptions,
  MergeResult,
  MergeSummary,
  RaceLimits,
  RaceRequest,
  RaceStatus,
} from "@offshoot/experiments";
import { type ClientOptions, requestJson, requestWithProgress, sessionPath, withQuery } from "./request.ts";

/** A session's active branch, or the one that ends at `leafId`. */
export interface BranchName {
  sessionId: string;
  leafId?: string;
}

type MergeRequest = Omit<MergeOptions, "parent" | "signal">;

export interface ExperimentsClient {
  compare(first: BranchName, second: BranchName): Promise<Comparison>;
  blame(sessionId: string, path: string, options?: BlameOptions): Promise<Blame>;
  bisect(sessionId: string, options: BisectOptions): Promise<Bisection>;
  merge(forkId: string, request?: MergeRequest): Promise<MergeResult>;
  summariseMerge(forkId: string, signal?: AbortSignal): Promise<MergeSummary>;
  undoMerge(forkId: string, request?: Omit<MergeRequest, "summary">): Promise<MergeResult>;
  /** Resolves once the race has begun; with `dryRun`, it does not begin. */
  race(sessionId: string, request: RaceRequest & { dryRun?: boolean }): Promise<RaceStatus>;
  listRaces(): Promise<{ races: RaceStatus[]; problems: string[] }>;
  getRace(raceId: string): Promise<RaceStatus>;
  stopRace(raceId: string): Promise<RaceStatus>;
  resumeRace(raceId: string, limits?: RaceLimits): Promise<RaceStatus>;
  forgetRace(raceId: string): Promise<{ ok: true }>;
}

export function experimentsClient(options: ClientOptions = {}): ExperimentsClient {
  const race = (id: string): string => `/api/races/${encodeURIComponent(id)}`;
  const get = <Reply>(path: string): Promise<Reply> => requestJson("GET", path, options);
  const post = <Reply>(path: string, body: object = {}, signal?: AbortSignal): Promise<Reply> =>
    requestJson("POST", path, options, { body, signal });
  return {
    compare: ({ sessionId, leafId }, other) =>
      get(
        withQuery(`${sessionPath(sessionId)}/compare`, {
          leafId,
          otherId: other.sessionId,
          otherLeafId: other.leafId,
        }),
      ),
    blame: (id, path, more) => get(withQuery(`${sessionPath(id)}/blame`, { path, ...more })),
    bisect: (id, { signal, onProgress, ...body }) =>
      requestWithProgress<Bisection, BisectProgress>(`${sessionPath(id)}/bisect`, options, {
        body,
        signal,
        onProgress,
      }),
    merge: (id, request) => post(`${sessionPath(id)}/merge`, request),
    summariseMerge: (id, signal) => post(`${sessionPath(id)}/merge/summary`, {}, signal),
    undoMerge: (id, request) => post(`${sessionPath(id)}/merge/undo`, request),
    race: (id, request) => post(`${sessionPath(id)}/races`, request),
    listRaces: () => get("/api/races"),
    getRace: (id) => get(race(id)),
    stopRace: (id) => post(`${race(id)}/stop`),
    resumeRace: (id, limits) => post(`${race(id)}/resume`, limits),
    forgetRace: (id) => requestJson("DELETE", race(id), options),
  };
}
