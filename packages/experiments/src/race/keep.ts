// Keeping one run of a race, and clearing away the others.
import { existsSync } from "node:fs";
import { bestEffort } from "@offshoot/disk";
import {
  type ClearedSession,
  type KeepOptions,
  OperationLog,
  type SparedSession,
} from "@offshoot/session-files";
import { OffshootError } from "@offshoot/session-format";
import { counted } from "@offshoot/session-format/internal/shared";
import type { Lab } from "../lab.ts";
import { fatesOf } from "./fates.ts";
import type { RaceRecord } from "./record.ts";
import { statusOf } from "./status.ts";

export interface KeepRunOptions extends KeepOptions {
  /** For a host that keeps sessions open, and so must move them to the trash itself. */
  log?: OperationLog;
}

/** `number` is null for the fork of an attempt that was cut short, and begun again in another. */
type OfRun<Session> = Session & { number: number | null };

export interface KeptRun {
  raceId: string;
  dryRun: boolean;
  kept: { number: number; sessionId: string };
  /** The runs that go, each with its session, its worktree and its git branch. */
  cleared: OfRun<ClearedSession>[];
  /** The runs that stay too, since they are in use or hold what an undo could not bring back. */
  spared: OfRun<SparedSession>[];
  /** Absent in a dry run, and if nothing went. */
  operationId?: string;
}

/** Call it with the race's lock. @param run A run's number, its session, or `winner`. */
export async function keepRun(
  lab: Lab,
  record: RaceRecord,
  run: number | string,
  { log = new OperationLog(lab.store), ...options }: KeepRunOptions,
): Promise<KeptRun> {
  const { id: raceId, attempts, abandonedForks } = record;
  if (record.workers?.posting)
    throw new OffshootError(
      "SESSION_BUSY",
      "Workers still have that race's runs. Follow it to its end, or stop it.",
    );
  const kept = findRun(lab, record, String(run));
  const forks = [...attempts.flatMap(({ fork }) => fork ?? []), ...abandonedForks];
  const files = new Map(forks.map(({ sessionId, file }) => [sessionId, file]));
  const { merged } = fatesOf(lab, record);
  const later = new Map([...files].map(([sessionId, file]) => [sessionId, laterTurnsIn(lab, file, record)]));

  const subject = `run ${kept.number} of race ${raceId}`;
  const result = await log.keep({ sessionId: kept.sessionId, subject, others: [...files.keys()] }, options);
  const numbered = <Session extends { sessionId: string }>(session: Session): OfRun<Session> => ({
    number: attempts.findIndex(({ fork }) => fork?.sessionId === session.sessionId) + 1 || null,
    ...session,
  });
  const withHistory = (session: ClearedSession): ClearedSession => {
    const turns = later.get(session.sessionId) ?? 0;
    const more = [
      turns > 0 && counted(turns, "later turn"),
      merged.has(session.sessionId) && "the turn behind a merge",
    ];
    return { ...session, holds: [...more.filter((phrase) => typeof phrase === "string"), ...session.holds] };
  };
  return {
    raceId,
    kept,
    ...result,
    cleared: result.cleared.map(withHistory).map(numbered),
    spared: result.spared.map(numbered),
  };
}

function findRun(lab: Lab, record: RaceRecord, name: string): KeptRun["kept"] {
  const { runs, winner, whyNoWinner } = statusOf(record, false);
  if (name === "winner" && !winner)
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `That race has no winner, so name a run by its number. ${whyNoWinner}`,
    );
  const sessionId = name === "winner" ? winner : /^\d{1,4}$/.test(name) ? undefined : idOf(lab, name);
  const run = runs.find((each) => (sessionId ? each.sessionId === sessionId : String(each.number) === name));
  if (!run)
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `${JSON.stringify(name)} is no run of race ${record.id}. Give a number from 1 to ${runs.length}, or a run's session.`,
    );
  if (run.sessionId === null)
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `Run ${run.number} never started, so there is nothing of it to keep. Name another.`,
    );
  return { number: run.number, sessionId: run.sessionId };
}

/** A session in the trash is still found, so that the refusal can say where it is. */
function idOf({ store }: Lab, name: string): string | undefined {
  try {
    return store.open(name).getSessionId();
  } catch (error) {
    if (Object(error).code !== "SESSION_NOT_FOUND") throw error;
    return store.listTrash().find(({ id }) => name !== "" && id.endsWith(name))?.id ?? name;
  }
}

/** The prompts that a run has had since the race's own, on any branch. */
function laterTurnsIn({ store }: Lab, file: string, { turn }: RaceRecord): number {
  const tree = existsSync(file) ? bestEffort(() => store.open(file).tree) : undefined;
  const prompts = new Set(
    tree?.leaves().flatMap((leafId) => tree.path(leafId).filter((id) => tree.kindOf(id) === "user")),
  );
  return Math.max(0, prompts.size - turn - 1);
}
