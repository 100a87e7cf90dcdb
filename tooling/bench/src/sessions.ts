// Forking, building the context, listing and searching: beside pi, beside the machine's own limit, and at ten times the size.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { SessionManager } from "@offshoot/session-manager";
import * as z from "zod";
import { clearScratch, library, SCRATCH, sessionFile, sessionFilesAt, warm } from "./data.ts";
import { type Cells, counted, megabytes, milliseconds, times } from "./figures.ts";
import { median } from "./median.ts";

const HOME = join(SCRATCH, "home");
const FORKS = join(SCRATCH, "forks");

const sampleSchema = z.object({ ms: z.number(), megabytes: z.number(), count: z.number() });
type Sample = z.infer<typeof sampleSchema>;

const STATES = ["no index", "indexed"] as const;

const WORKS = {
  fork: {
    title: "Open and fork",
    noun: "entries",
    usual: 100_000,
    data: sessionFile,
    floors: ["copy", "copy"],
  },
  context: {
    title: "Open and build the context",
    noun: "entries",
    usual: 100_000,
    data: sessionFile,
    floors: ["read", undefined],
  },
  list: { title: "List", noun: "sessions", usual: 2000, data: library, floors: ["read", "stat"] },
} as const;

type WorkName = keyof typeof WORKS;

function sample(side: "pi" | "offshoot" | "machine", work: string, path: string): Sample {
  warm(sessionFilesAt(path));
  const env = {
    PATH: process.env.PATH,
    HOME,
    OFFSHOOT_HOME: HOME,
    PI_CODING_AGENT_DIR: path,
    PI_OFFLINE: "1",
  };
  const output = execFileSync(process.execPath, [join(import.meta.dirname, "sample.ts"), side, work, path], {
    env,
    encoding: "utf8",
  });
  for (const made of [FORKS, join(SCRATCH, "copy")]) rmSync(made, { recursive: true, force: true });
  // So that the next sample does not wait on what this one left for the disk to do.
  execFileSync("sync");
  return sampleSchema.parse(JSON.parse(output));
}

/** One round of Offshoot and of the machine, for each of `STATES`. */
function round(name: WorkName, path: string): { ours: Sample; floor?: Sample }[] {
  clearScratch();
  const ours = STATES.map(() => sample("offshoot", name, path));
  // A fork holds one branch, so the same bytes are fewer than its source's.
  const same =
    name === "fork"
      ? SessionManager.open(path, { sessionDir: join(SCRATCH, "same"), home: HOME }).fork().file
      : path;
  return ours.map((each, state) => {
    const floor = WORKS[name].floors[state];
    return { ours: each, floor: floor && sample("machine", floor, same) };
  });
}

const timeOf = (samples: Sample[]): number => median(samples.map(({ ms }) => ms));
const peakOf = (samples: Sample[]): string => megabytes(Math.max(...samples.map((each) => each.megabytes)));

function columnsOf(rounds: ReturnType<typeof round>[], state: number): { ours: Sample[]; floor: Sample[] } {
  const taken = rounds.flatMap((each) => each[state] ?? []);
  return { ours: taken.map(({ ours }) => ours), floor: taken.flatMap(({ floor }) => floor ?? []) };
}

/** The sides take turns, so that a busy moment on the machine falls on all. */
export function* besidePi(
  name: WorkName,
  rounds: number,
  size: number = WORKS[name].usual,
): Generator<Cells> {
  const { title, noun, data, floors } = WORKS[name];
  const pi: Sample[] = [];
  const taken = Array.from({ length: rounds }, () => {
    pi.push(sample("pi", name, data(size)));
    return round(name, data(size));
  });
  for (const [state, label] of STATES.entries()) {
    const { ours, floor } = columnsOf(taken, state);
    if (new Set([...pi, ...ours].map(({ count }) => count)).size > 1)
      throw new Error(`The two sides disagree on: ${title}`);
    yield [
      `${title}, ${counted(size)} ${noun}, ${label}`,
      milliseconds(timeOf(pi)),
      milliseconds(timeOf(ours)),
      times(timeOf(pi) / timeOf(ours)),
      floor.length > 0 ? `${milliseconds(timeOf(floor))} (${floors[state]})` : "",
      peakOf(pi),
      peakOf(ours),
    ];
  }
}

export function* tenTimes(name: WorkName, rounds: number): Generator<Cells> {
  const { title, noun, data, usual, floors } = WORKS[name];
  const taken = Array.from({ length: rounds }, () => ({
    small: round(name, data(usual)),
    large: round(name, data(usual * 10)),
  }));
  for (const [state, label] of STATES.entries()) {
    const small = columnsOf(
      taken.map((each) => each.small),
      state,
    );
    const { ours, floor } = columnsOf(
      taken.map((each) => each.large),
      state,
    );
    yield [
      `${title}, ${counted(usual * 10)} ${noun}, ${label}`,
      milliseconds(timeOf(ours)),
      times(timeOf(ours) / timeOf(small.ours)),
      floor.length > 0 ? `${milliseconds(timeOf(floor))} (${floors[state]})` : "",
      floor.length > 0 ? times(timeOf(floor) / timeOf(small.floor)) : "",
      peakOf(ours),
    ];
  }
}

export function* measureSearch(rounds: number): Generator<Cells> {
  const row = (title: string, work: string): Cells => {
    const samples = Array.from({ length: rounds }, () => sample("offshoot", work, library(WORKS.list.usual)));
    return [title, milliseconds(timeOf(samples)), peakOf(samples)];
  };
  // The index is built apart, so that no peak below is that of building it.
  sample("offshoot", "first-search", library(WORKS.list.usual));
  yield row("Indexed, checking every file for changes", "search");
  yield row("The same, with `refresh: false`", "search-as-last-seen");
}
