// `npm run bench [-- --rounds N] [part]…` prints the tables of docs/benchmarks.md, which has the method.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import * as z from "zod";
import { measureForkCommand, measureStart } from "./commands.ts";
import { clearScratch } from "./data.ts";
import { measureDrivers } from "./drivers.ts";
import { measureExperiments } from "./experiments.ts";
import type { Cells } from "./figures.ts";
import { measureFiles } from "./files.ts";
import { measureFirstSearch } from "./first-search.ts";
import { measureFollowing } from "./follow.ts";
import { measureHistory } from "./history.ts";
import { measureHooks } from "./hooks.ts";
import { measureImport } from "./import.ts";
import { measureLimits } from "./limits/measure.ts";
import { measureLongSessions } from "./long-sessions.ts";
import { measurePush } from "./push.ts";
import { measureRestore } from "./restore.ts";
import { measureServer } from "./server.ts";
import { besidePi, measureSearch, tenTimes } from "./sessions.ts";
import { measureStore } from "./store.ts";
import { measureWeb } from "./web.ts";
import { measureWhyAccuracy } from "./why/accuracy.ts";
import { measureWhySpeed } from "./why/speed.ts";
import { measureWorkers } from "./workers.ts";

interface Part {
  heading: Cells;
  rows(rounds: number): Iterable<Cells> | AsyncIterable<Cells>;
}

const BESIDE_PI = ["Work", "pi", "Offshoot", "Ratio", "The machine", "pi's peak", "Offshoot's peak"];

const PARTS: Record<string, Part> = {
  fork: {
    heading: BESIDE_PI,
    *rows(rounds) {
      yield* besidePi("fork", rounds, 10_000);
      yield* besidePi("fork", rounds);
    },
  },
  "fork-command": {
    heading: ["`offshoot fork`, as a whole command", "Offshoot", "Bare Node, making a synced copy", "Ratio"],
    rows: measureForkCommand,
  },
  context: { heading: BESIDE_PI, rows: (rounds) => besidePi("context", rounds) },
  list: { heading: BESIDE_PI, rows: (rounds) => besidePi("list", rounds) },
  scale: {
    heading: ["Ten times the size", "Offshoot", "Growth", "The machine", "Its growth", "Peak"],
    *rows(rounds) {
      for (const work of ["fork", "context", "list"] as const) yield* tenTimes(work, rounds);
    },
  },
  search: { heading: ["Searching 2,000 sessions", "Time", "Peak"], rows: measureSearch },
  "first-search": {
    heading: ["The first `offshoot search` of 2,000 sessions", ""],
    rows: measureFirstSearch,
  },
  start: { heading: ["Starting", "Over bare Node"], rows: measureStart },
  server: {
    heading: ["`offshoot serve`, over HTTP", ""],
    rows: measureServer,
  },
  "long-sessions": { heading: ["One long session in a server", ""], rows: measureLongSessions },
  web: {
    heading: [
      "The web app, in Chromium",
      "First load",
      "From the home page",
      "Median frame",
      "95th percentile",
      "99th",
      "JavaScript by then",
    ],
    rows: measureWeb,
  },
  files: {
    heading: ["A repository of 20,000 files, ten changed each time", "git", "Offshoot", "Ratio"],
    rows: measureFiles,
  },
  store: {
    heading: [
      "Space after `gc`",
      "A packed repository",
      "Offshoot",
      "Ratio",
      "Offshoot before `gc`",
      "`gc` took",
    ],
    rows: measureStore,
  },
  hooks: {
    heading: ["Hooks on 20,000 files, ten changed each time", "Hook", "Bare Node", "`git status`", "Allowed"],
    rows: measureHooks,
  },
  restore: {
    heading: [
      "A restore over HTTP that empties one folder",
      "`git clean`",
      "Offshoot",
      "For each file",
      "Another client's longest wait",
    ],
    rows: measureRestore,
  },
  history: {
    heading: [
      "Changes to one file",
      "`offshoot blame`",
      "A restore's preview",
      "`git blame`",
      "Our start",
      "Allowed",
    ],
    rows: measureHistory,
  },
  drivers: {
    heading: ["A turn on 1,000 entries", "The agent alone", "`offshoot run`", "More"],
    rows: measureDrivers,
  },
  push: {
    heading: [
      "Pushing one more turn, on 20,000 files",
      "`offshoot push`",
      "`git push`",
      "Our start",
      "Allowed",
      "In a running server",
    ],
    rows: measurePush,
  },
  experiments: { heading: ["Experiments", ""], rows: measureExperiments },
  workers: { heading: ["Workers", ""], rows: measureWorkers },
  why: { heading: ["`offshoot why`, as a process", "Median", "Slowest"], rows: measureWhySpeed },
  "why-accuracy": {
    heading: [
      "Histories with known answers",
      "Turns' lines",
      "Found",
      "Unsure",
      "Wrong, of all credited",
      "People's lines",
      "Credited to a turn",
    ],
    rows: measureWhyAccuracy,
  },
  import: {
    heading: [
      "A transcript of 500 MB",
      "Import",
      "A synced copy",
      "Peak",
      "The library's peak, with no V8 flag",
    ],
    rows: measureImport,
  },
  follow: {
    heading: [
      "Following one more turn",
      "The first import",
      "`list`, with nothing new",
      "`list`, after the turn",
      "Ratio",
      "The server shows it within",
    ],
    rows: measureFollowing,
  },
  limits: { heading: ["Limit", "At it", "Peak", "Past it", "Peak"], rows: measureLimits },
};

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "5" } },
  allowPositionals: true,
});
const rounds = z.coerce.number().int().min(1).parse(values.rounds);
const wanted = z.array(z.enum(Object.keys(PARTS))).parse(positionals);
const printRow = (cells: Cells): void => console.log(`| ${cells.join(" | ")} |`);

console.log(
  `Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}; median of ${rounds}`,
);
let lastHeading: Cells | undefined;
for (const [name, { heading, rows }] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  if (heading !== lastHeading) {
    console.log();
    printRow(heading);
    printRow(heading.map((_, column) => (column === 0 ? "---" : "--:")));
  }
  lastHeading = heading;
  clearScratch();
  for await (const cells of rows(rounds)) printRow(cells);
}
clearScratch();
