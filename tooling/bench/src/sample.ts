// One measurement, in a process of its own: `node sample.ts <pi|offshoot|machine> <work> <file or folder>`.
// Importing is not timed. Prints a `Sample` as JSON.

import { statSync } from "node:fs";
import { join } from "node:path";
import { SCRATCH, sessionFilesAt, warm } from "./data.ts";
import { median } from "./median.ts";
import { ownPeak } from "./peak.ts";
import { syncedCopy } from "./synced-copy.ts";

const QUERIES = ["the", "parser timeout", '"retry timeout"', "sym4000", "sym123*", "测试", "absent"];
const SEARCH_ROUNDS = 5;

/** Returns a count by which the two sides can be seen to have done the same work. */
type Work = () => number | Promise<number>;

const [side, work = "", path = ""] = process.argv.slice(2);
const forks = join(SCRATCH, "forks");

async function piWork(): Promise<Record<string, Work>> {
  const { SessionManager } = await import("@earendil-works/pi-coding-agent");
  return {
    fork: () => {
      const session = SessionManager.open(path, forks);
      const count = session.getEntryCount();
      session.createBranchedSession(session.getLeafId() ?? "");
      return count;
    },
    context: () => SessionManager.open(path).buildSessionContext().messages.length,
    list: async () => (await SessionManager.listAll()).length,
  };
}

async function offshootWork(): Promise<Record<string, Work>> {
  const { SessionManager, SessionStore } = await import("@offshoot/session-manager");
  return {
    fork: () => {
      const session = SessionManager.open(path, forks);
      session.createBranchedSession(session.getLeafId() ?? "");
      return session.getEntryCount();
    },
    context: () => SessionManager.open(path).buildSessionContext().messages.length,
    list: () => new SessionStore().list().sessions.length,
    "first-search": () => {
      using store = new SessionStore();
      return store.search("the").results.length;
    },
  };
}

/** The least that the machine must do for the same result. */
async function machineWork(): Promise<Record<string, Work>> {
  const counting =
    (work: (files: string[]) => void): Work =>
    () => {
      const files = sessionFilesAt(path);
      work(files);
      return files.length;
    };
  return {
    copy: counting(() => syncedCopy(path, join(SCRATCH, "copy"))),
    read: counting(warm),
    stat: counting((files) => files.map((file) => statSync(file))),
  };
}

/** The slowest query's median time in an open store. */
async function timeSearches(refresh: boolean): Promise<{ ms: number; count: number }> {
  const { SessionStore } = await import("@offshoot/session-manager");
  using store = new SessionStore();
  const count = store.search("the").results.length;
  const times = new Map(QUERIES.map((query): [string, number[]] => [query, []]));
  for (let round = 0; round < SEARCH_ROUNDS; round++) {
    for (const query of QUERIES)
      times.get(query)?.push((await time(() => store.search(query, { refresh }).results.length)).ms);
  }
  return { ms: Math.max(...[...times.values()].map(median)), count };
}

async function time(run: Work | undefined): Promise<{ ms: number; count: number }> {
  if (!run) throw new Error(`No work "${work}" for ${side}`);
  const start = performance.now();
  const count = await run();
  return { ms: performance.now() - start, count };
}

const result = work.startsWith("search")
  ? await timeSearches(work === "search")
  : await time((await (side === "pi" ? piWork : side === "machine" ? machineWork : offshootWork)())[work]);
console.log(JSON.stringify({ ...result, megabytes: ownPeak() }));
