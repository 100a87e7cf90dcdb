import type { InboxItem } from "@offshoot/client";
import { bestEffort } from "@offshoot/disk";
import { Experiments, type RaceRun, type RaceStatus } from "@offshoot/experiments";
import type { ListedSession, SessionStore } from "@offshoot/session-manager";

type State = InboxItem["state"];

/** In any other state, a race or a run is under way. */
const ENDS: Partial<Record<RaceStatus["state"] | RaceRun["state"], State>> = {
  finished: "finished",
  done: "finished",
  stopped: "stopped",
  failed: "failed",
  "timed out": "failed",
  "out of money": "failed",
  interrupted: "failed",
};

interface RecentRace {
  status: RaceStatus;
  changed: number;
}

/** What was last read. The inbox is read every second, and a race that has finished stays as it is. */
const lastRead = new WeakMap<SessionStore, RecentRace[]>();

export function recentRaces(store: SessionStore, after: number): RecentRace[] {
  const experiments = new Experiments({ store });
  const finished = lastRead.get(store)?.filter(({ status }) => status.state === "finished");
  const races = experiments.racesChangedSince(after).flatMap(({ id, changed }) => {
    const known = finished?.find((race) => race.status.id === id && race.changed === changed);
    const status = known?.status ?? bestEffort(() => experiments.openRace(id).status());
    return status && status.state !== "planned" ? { status, changed } : [];
  });
  lastRead.set(store, races);
  return races;
}

/** @param changed When its record was last written. */
export function raceItem(race: RaceStatus, changed: number, parent: ListedSession): InboxItem {
  const runs = race.runs.toSorted((a, b) => a.number - b.number).map((run) => runOf(run, race.state in ENDS));
  const end = runs.every(({ state }) => state === "failed") ? "failed" : ENDS[race.state];
  return {
    id: race.id,
    kind: "race",
    sessionId: parent.id,
    title: parent.shortTitle,
    cwd: parent.cwd,
    agent: null,
    state: end ?? "running",
    since: end ? new Date(changed).toISOString() : race.created,
    detail: summaryOf(race),
    isElsewhere: false,
    runs,
  };
}

function runOf(
  { number, sessionId, agent, state, activity, check, why }: RaceRun,
  isOver: boolean,
): InboxItem["runs"][number] {
  const end = ENDS[state];
  const verdict = check.passed === null ? activity : `It ${check.passed ? "passes" : "fails"} the check.`;
  const underWay = state === "waiting" ? "It has not started." : activity;
  return {
    number,
    sessionId,
    agent,
    state: end ?? (isOver ? "stopped" : "running"),
    detail: end === "finished" ? verdict : end ? why : underWay,
  };
}

function summaryOf({ state, runs, remaining, winner, whyNoWinner, waitingFor }: RaceStatus): string {
  if (state === "interrupted") return "The program that ran it has ended. It can be resumed.";
  if (state === "detached") return "Workers have its runs. Resume it to collect them.";
  if (state === "out of money") return "It reached its limit of cost.";
  if (state !== "finished")
    return waitingFor ?? `${runs.length - remaining} of ${runs.length} runs have ended.`;
  const best = runs.find(({ sessionId }) => sessionId === winner);
  return winner && best ? `Run ${best.number} wins.` : (whyNoWinner ?? "");
}
