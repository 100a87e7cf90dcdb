import { type CallOptions, offshootClient } from "../call.ts";
import type { RaceChanges, RaceRequest } from "../operations/experiments.ts";
import type { InputOf, OutputOf } from "../operations/table.ts";
import type {
  Bisection,
  BisectProgress,
  Blame,
  Comparison,
  MergeResult,
  RaceStatus,
} from "../replies/experiments.ts";
import type { ClientOptions } from "../request.ts";

/** A session's active branch, or the one that ends at `leafId`. */
export interface BranchName {
  sessionId: string;
  leafId?: string;
}

type MergeRequest = Omit<InputOf<"merge">, "sessionId">;
type BisectRequest = Omit<InputOf<"bisect">, "sessionId"> & CallOptions<BisectProgress>;

export interface ExperimentsClient {
  compare(first: BranchName, second: BranchName): Promise<Comparison>;
  blame(sessionId: string, path: string, options?: Pick<InputOf<"blame">, "line" | "leafId">): Promise<Blame>;
  bisect(sessionId: string, options: BisectRequest): Promise<Bisection>;
  merge(forkId: string, request?: MergeRequest): Promise<MergeResult>;
  summariseMerge(forkId: string, signal?: AbortSignal): Promise<OutputOf<"summarise_merge">>;
  undoMerge(forkId: string, request?: Omit<MergeRequest, "summary">): Promise<MergeResult>;
  /** Resolves once the race has begun; with `dryRun`, it does not begin. */
  race(sessionId: string, request: RaceRequest & { dryRun?: boolean }): Promise<RaceStatus>;
  listRaces(): Promise<OutputOf<"list_races">>;
  getRace(raceId: string): Promise<RaceStatus>;
  stopRace(raceId: string): Promise<RaceStatus>;
  resumeRace(raceId: string, changes?: RaceChanges): Promise<RaceStatus>;
  forgetRace(raceId: string): Promise<{ ok: true }>;
}

export function experimentsClient(options: ClientOptions = {}): ExperimentsClient {
  const client = offshootClient(options);
  return {
    compare: ({ sessionId, leafId }, other) =>
      client.compare({ sessionId, leafId, otherId: other.sessionId, otherLeafId: other.leafId }),
    blame: (sessionId, path, more) => client.blame({ ...more, sessionId, path }),
    bisect: (sessionId, { signal, onProgress, ...request }) =>
      client.bisect({ ...request, sessionId }, { signal, onProgress }),
    merge: (sessionId, request) => client.merge({ ...request, sessionId }),
    summariseMerge: (sessionId, signal) => client.summarise_merge({ sessionId }, { signal }),
    undoMerge: (sessionId, request) => client.undo_merge({ ...request, sessionId }),
    race: (sessionId, request) => client.race({ ...request, sessionId }),
    listRaces: () => client.list_races(),
    getRace: (raceId) => client.get_race({ raceId }),
    stopRace: (raceId) => client.stop_race({ raceId }),
    resumeRace: (raceId, changes) => client.resume_race({ ...changes, raceId }),
    forgetRace: (raceId) => client.forget_race({ raceId }),
  };
}
