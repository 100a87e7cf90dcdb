// One measurement, in a process of its own: `node sample.ts <pi|offshoot> <work> [file]`.
// Importing is not timed. Prints a `Sample` as JSON.
import { join } from "node:path";
import { SCRATCH } from "./data.ts";
import { median } from "./median.ts";

const QUERIES = ["the", "parser timeout", '"retry timeout"', "sym4000", "sym123*", "测试", "absent"];
const SEARCH_ROUNDS = 5;

/** Returns a count by which the two sides can be seen to have done the same work. */
type Work = () => number | Promise<number>;

const [side, work = "", file = ""] = process.argv.slice(2);
const forks = join(SCRATCH, "forks");

async function piWork(): Promise<Record<string, Work>> {
  const { SessionManager } = await import("@earendil-works/pi-coding-agent");
  return {
    fork: () => {
      const session = SessionManager.open(file, forks);
      const count = session.getEntryCount();
      session.createBranchedSession(session.getLeafId() ?? "");
      return count;
    },
    context: () => SessionManager.open(file).buildSessionContext().messages.length,
    list: async () => (await SessionManager.listAll()).length,
  };
}

async function offshootWork(): Promise<Record<string, Work>> {
  const { SessionManager, SessionStore } = await import("@offshoot/session-manager");
  return {
    fork: () => {
      const session = SessionManager.open(file, forks);
      session.createBranchedSession(session.getLeafId() ?? "");
      return session.getEntryCount();
    },
    context: () => SessionManager.open(file).buildSessionContext().messages.length,
    list: () => new SessionStore().list().sessions.length,
    "first-search": () => {
      using store = new SessionStore();
      return store.search("the").results.length;
    },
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
  : await time((await (side === "pi" ? piWork() : offshootWork()))[work]);
console.log(JSON.stringify({ ...result, megabytes: process.resourceUsage().maxRSS / 1024 }));
