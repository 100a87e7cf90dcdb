import { type Race, type RaceLimits, type RaceStatus, raceRequestSchema } from "@offshoot/experiments";
import type { Runtime } from "@offshoot/runtime";
import type { SessionManager } from "@offshoot/session-manager";
import * as z from "zod";
import { sessionIdSchema } from "../parse.ts";
import { type Operation, type OperationContext, operation } from "./operation.ts";

const text = z.string().optional();
const option = z.boolean().optional();
const merging = z.object({
  dryRun: option,
  patches: option,
  markers: option,
  acrossBranches: option,
  expectedPlanId: text,
});
const named = z.object({ raceId: z.string() });
const limits = raceRequestSchema.pick({
  concurrency: true,
  timeoutSeconds: true,
  checkTimeoutSeconds: true,
  maxCost: true,
});

export const EXPERIMENTS: Record<string, Operation> = {
  compare: operation(
    "get /api/sessions/:id/compare",
    "Two sessions or branches, from their split",
    z.object({ leafId: text, otherId: sessionIdSchema, otherLeafId: text }),
    async ({ leafId, otherId, otherLeafId }, { service, id }) =>
      service.experiments.compare(
        { session: await service.read(id), leaf: leafId },
        { session: await service.read(otherId), leaf: otherLeafId },
      ),
  ),

  blame: operation(
    "get /api/sessions/:id/blame",
    "The turn that last wrote each line of a file",
    z.object({ path: z.string().min(1), line: z.coerce.number().int().min(1).optional(), leafId: text }),
    async ({ path, ...options }, { service, id }) =>
      service.experiments.blame(await service.read(id), path, options),
  ),

  bisect: operation(
    "post /api/sessions/:id/bisect",
    "The first turn after which a check fails",
    z.object({
      check: z.string(),
      timeoutSeconds: z.number().optional(),
      leafId: text,
      fromId: text,
      setup: text,
    }),
    async (options, { service, id, signal, progress }) =>
      service.experiments.bisect(await service.read(id), { ...options, signal, onProgress: progress }),
  ),

  merge: operation(
    "post /api/sessions/:id/merge",
    "Merge this fork into its parent",
    merging.extend({ summary: text, summaryUpTo: text, include: z.array(z.string()).optional() }),
    (options, context) =>
      withParent(context, (fork, parent) =>
        context.service.experiments.merge(fork, { ...options, parent, signal: context.signal }),
      ),
  ),

  summarise_merge: operation(
    "post /api/sessions/:id/merge/summary",
    "Have a model write the summary for this fork's next merge",
    z.object({}),
    (_, context) =>
      withParent(context, (fork, parent) =>
        context.service.experiments.summariseMerge(fork, { parent, signal: context.signal }),
      ),
  ),

  undo_merge: operation(
    "post /api/sessions/:id/merge/undo",
    "Take back this fork's last merge",
    merging,
    (options, context) =>
      withParent(context, (fork, parent) =>
        context.service.experiments.undoMerge(fork, { ...options, parent }),
      ),
  ),

  race: operation(
    "post /api/sessions/:id/races",
    "Start a race; with dryRun, only say what it would run",
    raceRequestSchema.extend({ dryRun: option, wait: option }),
    async ({ dryRun, wait, ...request }, context) => {
      const race = await context.service.experiments.planRace(
        await context.service.read(context.id),
        request,
      );
      return dryRun ? race.status() : start(race, {}, wait, context);
    },
  ),

  list_races: operation("get /api/races", "Every race, the newest first", z.object({}), (_, { service }) =>
    service.experiments.listRaces(),
  ),

  get_race: operation(
    "get /api/races/:raceId",
    "A race as it stands, whichever process runs it",
    named,
    ({ raceId }, { service }) => service.experiments.openRace(raceId).status(),
  ),

  stop_race: operation(
    "post /api/races/:raceId/stop",
    "Stop a race, keeping what is done",
    named,
    ({ raceId }, { service }) => service.experiments.openRace(raceId).stop(),
  ),

  resume_race: operation(
    "post /api/races/:raceId/resume",
    "Run what is left of a race",
    named.extend({ ...limits.shape, wait: option }),
    ({ raceId, wait, ...changed }, context) =>
      start(context.service.experiments.openRace(raceId), changed, wait, context),
  ),

  forget_race: operation(
    "delete /api/races/:raceId",
    "Delete a race's record; its forks stay",
    named,
    async ({ raceId }, { service }) => {
      await service.experiments.openRace(raceId).forget();
      return { ok: true };
    },
  ),
};

/** The parent is written through its wrapper, which may hold its lock and has listeners to tell. */
async function withParent<Result>(
  { service, id }: OperationContext,
  work: (fork: SessionManager, parent: Runtime) => Promise<Result>,
): Promise<Result> {
  const fork = await service.read(id);
  const parent = service.experiments.parentOf(fork);
  service.noteSession(parent.getSessionId(), parent.getSessionFile() ?? "");
  return service.withRuntime(parent.getSessionId(), (runtime) => work(fork, runtime));
}

/** A race outlives the request, and ends with the server. Unless told to wait, this resolves once it has begun. */
function start(
  race: Race,
  changed: RaceLimits,
  wait: boolean | undefined,
  { service, progress }: OperationContext,
): Promise<RaceStatus> {
  return new Promise((resolve, reject) => {
    service
      .track((signal) => race.run({ ...changed, signal, onChange: wait ? progress : resolve }))
      .then(resolve, reject);
  });
}
