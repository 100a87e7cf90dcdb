import { mkdtempSync, rmSync, type Stats } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Pace } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { SessionManager, type StoreOptions } from "@offshoot/session-manager";
import { readClaude } from "./claude/read.ts";
import { readCodex } from "./codex/read.ts";
import { type Finding, Findings } from "./findings.ts";
import { type OpenSource, openSource } from "./open-source.ts";
import { readPi } from "./pi.ts";
import { saveNew } from "./save.ts";
import { formatOf } from "./sources.ts";
import type { Reading, SourceFormat, Transcript } from "./transcript.ts";

/** Opens a file of any format, only to read, and gives `use` its sessions: the main one first. */
export async function withTranscripts<Result>(
  reading: Omit<Reading, "source" | "modified">,
  store: StoreOptions,
  use: (transcripts: Transcript[], format: SourceFormat, stats: Stats) => Promise<Result>,
): Promise<Result> {
  using source = openSource(reading.path);
  const format = requireFormat(reading.path, source);
  return await use(await readAs(format, readingOf(reading, source), store), format, source.stats);
}

export function readingOf(given: Omit<Reading, "source" | "modified">, source: OpenSource): Reading {
  return { ...given, source, modified: Math.floor(source.stats.mtimeMs) };
}

export function requireFormat(path: string, source: OpenSource): SourceFormat {
  const format = formatOf(source);
  if (format) return format;
  throw new OffshootError(
    "NOT_A_SESSION",
    `${path} is not a session of Claude Code, Codex or pi. Name one of their .jsonl files.`,
  );
}

export async function readAs(
  format: SourceFormat,
  reading: Reading,
  store: StoreOptions = {},
): Promise<Transcript[]> {
  return format === "pi"
    ? readPi(reading, store)
    : format === "codex"
      ? readCodex(reading)
      : readClaude(reading);
}

export function nothingSaid(path: string): OffshootError {
  return new OffshootError("NOT_A_SESSION", `${path} holds no conversation, so there is nothing to import.`);
}

export interface ForeignSession extends Disposable {
  session: SessionManager;
  warnings: Finding[];
}

/** Converts a file to look at, leaving the store alone. The copy is in a temporary folder until it is disposed of. */
export async function openForeign(
  path: string,
  { signal }: { signal?: AbortSignal } = {},
): Promise<ForeignSession> {
  const scratch = mkdtempSync(join(tmpdir(), "offshoot-foreign-"));
  const dispose = (): void => rmSync(scratch, { recursive: true, force: true });
  const store = { sessionDir: scratch, home: scratch };
  const [findings, pace] = [new Findings(), new Pace(signal)];
  try {
    const saved = await withTranscripts(
      { path: resolve(path), findings, pace, advance: () => undefined },
      store,
      async ([main], _, stats) => main && saveNew(main, store, stats, pace),
    );
    if (!saved) throw nothingSaid(path);
    return {
      session: SessionManager.open(saved.file, store),
      warnings: findings.list(),
      [Symbol.dispose]: dispose,
    };
  } catch (error) {
    dispose();
    throw error;
  }
}
