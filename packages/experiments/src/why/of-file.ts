import { readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { bestEffort, canonical, explainIo, TICK_MS, within } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { blobId, MAX_TRACED_BYTES, type Text, textOf } from "@offshoot/workspace/internal";
import { type ExplainedLine, Explainer } from "./explain.ts";
import { splitLines } from "./matching/lines.ts";
import type { Project } from "./project.ts";
import type { Evidence } from "./tracing/leads.ts";

/** Some disks keep only even seconds. */
const COARSE_TICK_MS = 2000;

export interface WorkingFile {
  /** From the project's root. */
  path: string;
  /** Counted from 1. */
  line: number | undefined;
  text: string;
  id: string;
  changedAt: number;
}

/** Refuses what checkpoints leave out, so that no caller can read a secret this way. @param file An absolute path. */
export async function readWorkingFile(
  project: Project,
  file: string,
  line: number | undefined,
): Promise<WorkingFile> {
  const refusal = (message: string): OffshootError => new OffshootError("INVALID_ARGUMENT", message);
  const real = canonical(file);
  const path = within(project.root, real)?.replaceAll(sep, "/");
  if (path === undefined)
    throw refusal(
      `${file} leads outside the project, ${project.root}. Ask from a folder in its own project.`,
    );
  const stats = explainIo(`read ${file}`, () => statSync(real));
  if (!stats.isFile()) throw refusal(`${file} is not a file. Name a file, or a commit.`);
  if (stats.size > MAX_TRACED_BYTES)
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `${path} is larger than ${MAX_TRACED_BYTES / 2 ** 20} MiB, which is the limit for tracing lines.`,
    );
  if (await isLeftOut(project, path))
    throw new OffshootError(
      "NOT_FOUND",
      `Checkpoints leave ${path} out, since it is ignored or in a nested repository, so its lines cannot be traced.`,
    );

  const bytes = explainIo(`read ${file}`, () => readFileSync(real));
  const text = textOf(bytes);
  if (text === undefined) throw refusal(`${path} is binary, so it has no lines to trace.`);
  const count = splitLines(text).length;
  if (line !== undefined && (line < 1 || line > count))
    throw refusal(
      `${path} has ${count === 0 ? "no lines" : `lines 1 to ${count}`}, so it has no line ${line}.`,
    );
  const changedAt = stats.ctimeMs + (stats.ctimeMs % 1000 === 0 ? COARSE_TICK_MS : TICK_MS);
  return { path, line, text, id: blobId(bytes), changedAt };
}

async function isLeftOut({ repository, checkpoints, root }: Project, path: string): Promise<boolean> {
  if (repository) return repository.leavesOut(path);
  const [version] = await checkpoints.versionsOf([await checkpoints.snapshot(root)], path);
  return !version?.id;
}

export function explainFile(
  evidence: Evidence,
  { path, line, text, id, changedAt }: WorkingFile,
): Promise<ExplainedLine[]> {
  const { root, repository } = evidence.project;
  const lines = evidence.versions.versionOf(text);
  const readBeside = async (paths: readonly string[]): Promise<Text[]> =>
    paths.map((other) => readInside(root, other));
  return new Explainer(evidence).explain(
    { path, lines, id, folder: root, time: Number.POSITIVE_INFINITY, changedAt, readBeside },
    line === undefined ? [...lines.keys()] : [line - 1],
    async (first, last) => (await repository?.blame(path, first, last)) ?? new Map(),
  );
}

/** A path from a session is not trusted to stay in the project. */
function readInside(root: string, path: string): Text {
  const real = canonical(join(root, path));
  const stats = within(root, real) === undefined ? undefined : bestEffort(() => statSync(real));
  if (!stats?.isFile()) return null;
  return stats.size > MAX_TRACED_BYTES ? undefined : bestEffort(() => textOf(readFileSync(real)));
}
