// `npm run bench [-- --rounds N] [fork] [context] [list] [search] [start] [server] [web] [files] [experiments] [import]`. The method is in docs/benchmarks.md.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import * as z from "zod";
import {
  AGENT_DIR,
  LIBRARY_SESSIONS,
  libraryFiles,
  prepareData,
  SCRATCH,
  sessionFile,
  warm,
} from "./data.ts";
import { measureExperiments } from "./experiments.ts";
import { measureFiles } from "./files.ts";
import { measureImport } from "./import.ts";
import { median } from "./median.ts";
import { CLI } from "./serve.ts";
import { measureServer } from "./server.ts";
import { measureWeb } from "./web.ts";

const SIZES = [10_000, 100_000];
const STARTS = 31;
const HOME = join(SCRATCH, "home");

const sampleSchema = z.object({ ms: z.number(), megabytes: z.number(), count: z.number() });
type Sample = z.infer<typeof sampleSchema>;

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "5" } },
  allowPositionals: true,
});
const rounds = z.coerce.number().int().min(1).parse(values.rounds);
const wanted = (group: string): boolean => positionals.length === 0 || positionals.includes(group);

function sample(side: "pi" | "offshoot", work: string, file?: string): Sample {
  warm(file ? [file] : libraryFiles());
  const env = {
    ...process.env,
    HOME,
    OFFSHOOT_HOME: HOME,
    PI_CODING_AGENT_DIR: AGENT_DIR,
    PI_CODING_AGENT_SESSION_DIR: "",
    PI_OFFLINE: "1",
  };
  const output = execFileSync(
    process.execPath,
    [join(import.meta.dirname, "sample.ts"), side, work, file ?? ""],
    { env, encoding: "utf8" },
  );
  rmSync(join(SCRATCH, "forks"), { recursive: true, force: true });
  return sampleSchema.parse(JSON.parse(output));
}

const clearScratch = (): void => rmSync(SCRATCH, { recursive: true, force: true });
const printRow = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
const timeOf = (samples: Sample[]): number => median(samples.map(({ ms }) => ms));
const memoryOf = (samples: Sample[]): string =>
  `${Math.round(Math.max(...samples.map(({ megabytes }) => megabytes)))} MB`;
const milliseconds = (ms: number): string => `${Math.round(ms).toLocaleString("en")} ms`;

/** The sides take turns, so that a busy moment on the machine falls on both. */
function compare(title: string, work: string, file?: string): void {
  const pi: Sample[] = [];
  const cold: Sample[] = [];
  const indexed: Sample[] = [];
  for (let round = 0; round < rounds; round++) {
    clearScratch();
    pi.push(sample("pi", work, file));
    cold.push(sample("offshoot", work, file));
    indexed.push(sample("offshoot", work, file));
  }
  if (new Set([...pi, ...cold, ...indexed].map(({ count }) => count)).size > 1)
    throw new Error(`The two sides disagree on: ${title}`);
  for (const [state, ours] of Object.entries({ "no index": cold, indexed })) {
    const ratio = `${(timeOf(pi) / timeOf(ours)).toFixed(1)}×`;
    printRow(
      `${title}, ${state}`,
      milliseconds(timeOf(pi)),
      milliseconds(timeOf(ours)),
      ratio,
      memoryOf(pi),
      memoryOf(ours),
    );
  }
}

function alone(title: string, samples: Sample[]): void {
  printRow(title, "", milliseconds(timeOf(samples)), "", "", memoryOf(samples));
}

function startUp(): void {
  const time = (args: string[]): number => {
    const start = performance.now();
    execFileSync(process.execPath, args);
    return performance.now() - start;
  };
  const extra = median(Array.from({ length: STARTS }, () => time([CLI, "--version"]) - time(["--eval", ""])));
  printRow("`offshoot --version`, over bare Node", "", milliseconds(extra), "", "", "");
}

prepareData([1000, ...SIZES]);
console.log(
  `Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}; median of ${rounds}\n`,
);
printRow("Work", "pi", "Offshoot", "Ratio", "pi's peak", "Offshoot's peak");
printRow("---", "--:", "--:", "--:", "--:", "--:");
if (wanted("fork"))
  for (const size of SIZES)
    compare(`Open and fork, ${size.toLocaleString("en")} entries`, "fork", sessionFile(size));
if (wanted("context"))
  compare("Open and build the context, 100,000 entries", "context", sessionFile(100_000));
if (wanted("list")) compare(`List ${LIBRARY_SESSIONS.toLocaleString("en")} sessions`, "list");
if (wanted("search")) {
  clearScratch();
  alone("First search of them, which builds the index (one run)", [sample("offshoot", "first-search")]);
  const searches = (work: string): Sample[] => Array.from({ length: rounds }, () => sample("offshoot", work));
  alone("Search them, indexed, checking every file for changes", searches("search"));
  alone("The same, with `refresh: false`", searches("search-as-last-seen"));
}
if (wanted("start")) startUp();
if (wanted("server")) {
  clearScratch();
  for await (const { title, ms, megabytes } of measureServer())
    printRow(
      title,
      "",
      ms === undefined ? "" : milliseconds(ms),
      "",
      "",
      megabytes ? `${Math.round(megabytes)} MB` : "",
    );
}
if (wanted("files")) {
  clearScratch();
  console.log();
  printRow("20,000 files, ten changed", "git", "Offshoot", "Ratio");
  printRow("---", "--:", "--:", "--:");
  for await (const cells of measureFiles(rounds)) printRow(...cells);
}
if (wanted("experiments")) {
  clearScratch();
  console.log();
  printRow("Experiments", "Result");
  printRow("---", "--:");
  for await (const cells of measureExperiments(rounds)) printRow(...cells);
}
if (wanted("import")) {
  clearScratch();
  console.log();
  printRow("A transcript of 500 MB", "Import", "A synced copy", "Peak memory");
  printRow("---", "--:", "--:", "--:");
  for (const cells of measureImport(rounds)) printRow(...cells);
}
if (wanted("web")) {
  clearScratch();
  console.log();
  printRow(
    "In Chromium",
    "First load",
    "From the home page",
    "Median frame",
    "95th percentile",
    "99th",
    "JavaScript by then",
  );
  printRow("---", "--:", "--:", "--:", "--:", "--:", "--:");
  for await (const cells of measureWeb(rounds)) printRow(...cells);
}
clearScratch();
