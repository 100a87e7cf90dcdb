// Synthetic sessions. The same arguments give the same bytes.
import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Conversation, type Entry } from "./conversation.ts";
import { itemAt, Random } from "./random.ts";

const LIBRARY_ENTRIES = [80, 1.2, 5_000] as const; // entries per library session
const FORK_SHARE = 0.3;
const START = Date.UTC(2026, 0, 5, 9);

const PROJECTS = ["web-shop", "api", "mobile app", "données", "infra", "docs", "设计", "cli"];

/** Fully determines a session, so a fork can replay its parent and no library is kept in memory. */
interface Plan {
  seed: string;
  time: number;
  cwd: string;
  count: number;
  path: string;
  parent?: Plan;
}

/** One session of exactly `count` entries, about 2 kB each. */
export function writeLargeSession(path: string, count: number, seed: string): void {
  writeSession({ seed, time: START, cwd: `/projects/${PROJECTS[0]}`, count, path });
}

/** Yields what a plan inherits, then `count` new entries. Like a live session, it may end mid-turn. */
function* entriesOf(plan: Plan): Generator<Entry> {
  const rng = new Random(plan.seed);
  const inherited = plan.parent ? pathToForkPoint(rng, [...entriesOf(plan.parent)]) : [];
  yield* inherited;
  const time = Math.max(plan.time, inherited.length > 0 ? Date.parse(itemAt(inherited, -1).timestamp) : 0);
  const source = new Conversation(rng, time, plan.cwd, inherited).entries();
  for (let i = 0; i < plan.count; i++) yield source.next().value;
}

/** The path from the root to a randomly chosen finished turn (or to the first entry, if none). */
function pathToForkPoint(rng: Random, entries: readonly Entry[]): Entry[] {
  const byId = new Map<string | null, Entry>(entries.map((entry) => [entry.id, entry]));
  const finished = entries.filter((entry) => entry.message?.stopReason === "stop");
  const path: Entry[] = [];
  for (
    let entry = finished[rng.int(0, finished.length - 1)] ?? entries[0];
    entry;
    entry = byId.get(entry.parentId)
  )
    path.push(entry);
  return path.reverse();
}

function headerOf(plan: Omit<Plan, "path">): { id: string; timestamp: string; [key: string]: unknown } {
  const id = new Random(`${plan.seed}/id`).uuid(plan.time);
  const timestamp = new Date(plan.time).toISOString();
  return { type: "session", version: 3, id, timestamp, cwd: plan.cwd, parentSession: plan.parent?.path };
}

/** Streams a plan to `plan.path`. */
function writeSession(plan: Plan): void {
  mkdirSync(dirname(plan.path), { recursive: true });
  const fd = openSync(plan.path, "wx");
  try {
    let pending = `${JSON.stringify(headerOf(plan))}\n`;
    for (const entry of entriesOf(plan)) {
      pending += `${JSON.stringify(entry)}\n`;
      if (pending.length > 1 << 20) {
        writeFileSync(fd, pending);
        pending = "";
      }
    }
    writeFileSync(fd, pending);
  } finally {
    closeSync(fd);
  }
}

/** A store in pi's layout, in which about 30% of the sessions are forks. */
export function writeLibrary(directory: string, sessionCount: number, seed: string): void {
  const rng = new Random(`${seed}/library`);
  const plans: Plan[] = [];
  let time = START;
  for (let i = 0; i < sessionCount; i++) {
    time += rng.int(20, 400) * 60_000;
    // Forks come from recent sessions, so forks of forks occur. One in ten changes project.
    const parent = i > 0 && rng.chance(FORK_SHARE) ? rng.pick(plans.slice(-20)) : undefined;
    const project = PROJECTS[Math.floor(rng.unit() ** 2 * PROJECTS.length)]; // the first is the busiest
    const cwd = parent && rng.chance(0.9) ? parent.cwd : `/projects/${project}`;
    const plan = {
      seed: `${seed}/${i}/${rng.hex()}`,
      time,
      cwd,
      parent,
      count: 4 + rng.size(LIBRARY_ENTRIES),
    };
    const { id, timestamp } = headerOf(plan);
    const path = join(
      directory,
      `--${cwd.slice(1).replaceAll("/", "-")}--`,
      `${timestamp.replace(/[:.]/g, "-")}_${id}.jsonl`,
    );
    writeSession({ ...plan, path });
    plans.push({ ...plan, path });
  }
}
