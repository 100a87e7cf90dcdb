// The terms in which a line is followed back through time.
import type { Text } from "@offshoot/workspace/internal";
import type { Version } from "../matching/lines.ts";
import type { Pairing } from "../matching/pairing.ts";
import type { Project } from "../project.ts";
import type { Reason } from "../reasons.ts";
import type { Change, History, PlacedStep } from "./history.ts";
import type { TurnRecords } from "./turn-record.ts";
import type { Versions } from "./versions.ts";

/** All that one question is answered from. */
export interface Evidence {
  project: Project;
  history: History;
  versions: Versions;
  turns: TurnRecords;
  signal: AbortSignal | undefined;
}

/** A file as it was found in a folder at some time. */
export interface Sighting {
  path: string;
  lines: Version;
  /** The id of its contents, where that is known. */
  id?: string | null;
  folder: string;
  /** Only steps that began before this can have written it. */
  time: number;
  /** When it was last written, where that is known. */
  changedAt?: number;
  /** Reads other files as they were then. */
  readBeside(paths: readonly string[]): Promise<Text[]>;
}

/** The same line, one move back: on one side of a change. */
export interface Onward {
  change: Change;
  side: "from" | "to";
  place: number;
  reasons: readonly Reason[];
}

/** Where a line's trail ends: in a turn, or in none. */
export interface TrailEnd {
  step?: PlacedStep;
  reasons: readonly Reason[];
}

export type Lead = Onward | TrailEnd;

/** By a line's place. Several leads are rivals, or the pieces of a joined line. */
export type Leads = Map<number, Lead[]>;

export const OUTSIDE: TrailEnd = { reasons: ["outside"] };
export const UNREADABLE: TrailEnd = { reasons: ["unreadable"] };
const NO_REASONS: readonly Reason[] = [];

/** Where a pairing takes a line, if its earlier version is a side of a change. None for a new line. */
export function leadsThrough(
  pairing: Pairing,
  place: number,
  change: Change,
  side: Onward["side"],
): Onward[] {
  const reasons = reasonsAt(pairing, place);
  return pairing.sourcesOf(place).map((source) => ({ change, side, place: source, reasons }));
}

export function reasonsAt({ doubted, reformatted }: Pairing, place: number): readonly Reason[] {
  if (doubted.has(place)) return ["common"];
  return reformatted.has(place) ? ["reformatted"] : NO_REASONS;
}

export function sightingOf(
  { project }: Evidence,
  change: Change,
  side: Onward["side"],
  lines: Version,
): Sighting {
  const { step, path } = change;
  const tree = side === "from" ? step.trees?.before : step.trees?.after;
  return {
    path,
    lines,
    id: change[side],
    folder: step.folder,
    time: step.start,
    readBeside: (paths) => project.saved.read(paths.map((other) => `${tree}:${other}`)),
  };
}
