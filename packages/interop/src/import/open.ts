import { mkdtempSync, rmSync, type Stats } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Pace } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { SessionManager, type StoreOptions } from "@offshoot/session-manager";
import { openFile } from "@offshoot/session-manager/internal";
import { readClaude } from "./claude/read.ts";
import { readCodex } from "./codex/read.ts";
import { type Finding, Findings } from "./findings.ts";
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
  using source = openFile(reading.path);
  const format = formatOf(source);
  if (!format)
    throw new OffshootError(
      "NOT_A_SESSION",
      `${reading.path} is not a session of Claude Code, Codex or pi. Name one of their .jsonl files.`,
    );
  const opened = { ...reading, source, modified: Math.floor(source.stats.mtimeMs) };
  const transcripts =
    format === "pi"
      ? readPi(opened, store)
      : format === "codex"
        ? readCodex(opened)
        : await readClaude(opened);
  return await use(transcripts, format, source.stats);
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
