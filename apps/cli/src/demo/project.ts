// A made-up project, small enough to read at a glance, with checks that really run.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { makeRepository } from "./repository.ts";

export const LIMITER = "src/limiter.js";

const limiter = (comment: string, body: string): string => `export const LIMIT = 60;
export const WINDOW_MS = 60_000;

/** ${comment} */
export function createLimiter() {
${body}
}
`;

/** The ways to write the limiter. */
export const LIMITERS = {
  none: limiter("Lets everything through, for now.", "  return () => true;"),
  fixedWindow: limiter(
    "Counts each client's requests in the current minute.",
    `  const counts = new Map();
  return (client, now) => {
    const key = client + " " + Math.floor(now / WINDOW_MS);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts.get(key) <= LIMIT;
  };`,
  ),
  tokenBucket: limiter(
    "Each client has a bucket of tokens, which refills steadily.",
    `  const buckets = new Map();
  return (client, now) => {
    const { tokens, at } = buckets.get(client) ?? { tokens: LIMIT, at: now };
    const refilled = Math.min(LIMIT, tokens + ((now - at) * LIMIT) / WINDOW_MS);
    const allowed = refilled >= 1;
    buckets.set(client, { tokens: refilled - Number(allowed), at: now });
    return allowed;
  };`,
  ),
  oneBucket: limiter(
    "A bucket of tokens, which refills steadily.",
    `  const buckets = new Map();
  return (client, now) => {
    const { tokens, at } = buckets.get(LIMIT) ?? { tokens: LIMIT, at: now };
    const refilled = Math.min(LIMIT, tokens + ((now - at) * LIMIT) / WINDOW_MS);
    const allowed = refilled >= 1;
    buckets.set(LIMIT, { tokens: refilled - Number(allowed), at: now });
    return allowed;
  };`,
  ),
  slidingLog: limiter(
    "Remembers when each of a client's recent requests came.",
    `  const logs = new Map();
  return (client, now) => {
    const recent = (logs.get(client) ?? []).filter((at) => at > now - WINDOW_MS);
    const allowed = recent.length < LIMIT;
    logs.set(client, allowed ? [...recent, now] : recent);
    return allowed;
  };`,
  ),
  twoCounters: limiter(
    "Weighs last minute's count by how much of that minute is still in view.",
    `  const clients = new Map();
  return (client, now) => {
    const minute = Math.floor(now / WINDOW_MS);
    const counts = clients.get(client) ?? {};
    const [last, current] = [counts[minute - 1] ?? 0, counts[minute] ?? 0];
    const allowed = last * (1 - (now % WINDOW_MS) / WINDOW_MS) + current < LIMIT;
    clients.set(client, { [minute - 1]: last, [minute]: current + Number(allowed) });
    return allowed;
  };`,
  ),
};

export const SERVER = "src/server.js";

export const server = (refusal: string): string => `import { createServer } from "node:http";
import { createLimiter } from "./limiter.js";

const allow = createLimiter();

export const server = createServer((request, response) => {
  if (!allow(request.socket.remoteAddress, Date.now())) {
    response.writeHead(${refusal}).end("Too many requests");
    return;
  }
  response.end("Sunny, 21 °C");
});
`;

const FILES = {
  "package.json": `${JSON.stringify({ type: "module", scripts: { test: "node check.js" } }, null, 2)}\n`,
  "README.md": "A made-up project for Offshoot's demo. `node check.js` checks its rate limit.\n",
  [LIMITER]: LIMITERS.none,
  [SERVER]: server("429"),
  "check.js": `import { createLimiter, LIMIT, WINDOW_MS } from "./src/limiter.js";

const burst = (allow, client, now) => Array.from({ length: 100 }).filter(() => allow(client, now)).length;

const checks = {
  "stops a client at the limit": (allow) => burst(allow, "a", 0) === LIMIT,
  "keeps clients apart": (allow) => burst(allow, "a", 0) === burst(allow, "b", 0),
  "holds at the turn of the minute": (allow) =>
    burst(allow, "a", WINDOW_MS - 1) + burst(allow, "a", WINDOW_MS) <= LIMIT + 1,
};

for (const [name, check] of Object.entries(checks)) {
  const passed = check(createLimiter());
  console.log(passed ? "pass" : "FAIL", name);
  if (!passed) process.exitCode = 1;
}
`,
};

/** Writes the project as it is before any session. */
export function writeProject(folder: string, limiter: keyof typeof LIMITERS = "none"): void {
  writeFiles(folder, { ...FILES, [LIMITER]: LIMITERS[limiter] });
  makeRepository(folder);
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
