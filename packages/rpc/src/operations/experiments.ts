import { EXPERIMENTS } from "@offshoot/client/internal";
import {
  type BisectProgress,
  Experiments,
  type Race,
  type RaceChanges,
  type RaceStatus,
} from "@offshoot/experiments";
import type { Runtime } from "@offshoot/runtime";
import type { SessionManager } from "@offshoot/session-manager";
import { requireFolder } from "../folders.ts";
import type { SessionService } from "../sessions/service.ts";
import { operationLogOf } from "./history.ts";
import { type Controls, OK } from "./operation.ts";
import { implement, type StoreContext } from "./perform.ts";
import { watchSetUp } from "./watch-set-up.ts";

export const experiments = implement(EXPERIMENTS, {
  compare: async ({ sessionId, leafId, otherId, otherLeafId }, { service }) =>
    new Experiments(service).compare(
      { session: await service.read(sessionId), leaf: leafId },
      { session: await service.read(otherId), leaf: otherLeafId },
    ),

  blame: async ({ sessionId, path, ...options }, { service }) =>
    new Experiments(service).blame(await service.read(sessionId), path, options),

  bisect: async ({ sessionId, ...options }, { service, signal, onProgress }) => {
    let latest: BisectProgress | undefined;
    return new Experiments(service).bisect(await service.read(sessionId), {
      ...options,
      signal,
      onProgress: (progress) => {
        latest = progress;
        onProgress(progress);
      },
      watchSetUp: watchSetUp({ signal, onProgress: (setUp) => latest && onProgress({ ...latest, setUp }) }),
    });
  },

  merge: ({ sessionId, ...options }, { service, signal }) =>
    withParent(service, sessionId, (fork, parent) =>
      new Experiments(service).merge(fork, { ...options, parent, signal }),
    ),

  summarise_merge: ({ sessionId }, { service, signal }) =>
    withParent(service, sessionId, (fork, parent) =>
      new Experiments(service).summariseMerge(fork, { parent, signal }),
    ),

  undo_merge: ({ sessionId, ...options }, { service }) =>
    withParent(service, sessionId, (fork, parent) =>
      new Experiments(service).undoMerge(fork, { ...options, parent }),
    ),

  race: async ({ sessionId, dryRun, wait, ...request }, context) => {
    const { service } = context;
    const race = await racesOf(service).planRace(await service.read(sessionId), request);
    return dryRun ? race.status() : start(race, {}, wait, context);
  },

  race_in_folder: async ({ cwd, dryRun, wait, ...request }, context) => {
    const race = await racesOf(context.service).planRaceIn(requireFolder(cwd), request);
    return dryRun ? race.status() : start(race, {}, wait, context);
  },

  list_races: (_, { service }) => racesOf(service).listRaces(),

  get_race: ({ raceId }, { service }) => racesOf(service).openRace(raceId).status(),

  stop_race: ({ raceId }, { service }) => racesOf(service).openRace(raceId).stop(),

  resume_race: ({ raceId, wait, ...changed }, context) =>
    start(racesOf(context.service).openRace(raceId), changed, wait, context),

  keep_run: ({ raceId, run, dryRun }, { service, signal, onProgress }) =>
    new Experiments(service).openRace(raceId).keep(run, {
      dryRun,
      signal,
      log: operationLogOf(service),
      onProgress: (done, total) => onProgress({ done, total }),
    }),

  forget_race: async ({ raceId }, { service }) => {
    await racesOf(service).openRace(raceId).forget();
    return OK;
  },
});

function racesOf({ store, engine }: SessionService): Experiments {
  return new Experiments({
    store,
    engine,
    // A race with no workers loads nothing of the database.
    connectWorkers: async (...request) => (await import("@offshoot/workers")).connectWorkers(...request),
  });
}

/** The parent is written through its wrapper, which may hold its lock and has listeners to tell. */
export async function withParent<Result>(
  service: SessionService,
  forkId: string,
  work: (fork: SessionManager, parent: Runtime) => Promise<Result>,
): Promise<Result> {
  const fork = await service.read(forkId);
  const parent = new Experiments(service).parentOf(fork);
  service.noteSession(parent.getSessionId(), parent.getSessionFile() ?? "");
  return service.withRuntime(parent.getSessionId(), (runtime) => work(fork, runtime));
}

/** A race outlives the request, and ends with the server unless workers have it. Unless told to wait, this resolves once it has begun. */
function start(
  race: Race,
  changed: RaceChanges,
  wait: boolean | undefined,
  { service, onProgress }: StoreContext & Controls<RaceStatus>,
): Promise<RaceStatus> {
  return new Promise((resolve, reject) => {
    service
      .track((leaving) => race.run({ ...changed, leaving, onChange: wait ? onProgress : resolve }))
      .then(resolve, reject);
  });
}
