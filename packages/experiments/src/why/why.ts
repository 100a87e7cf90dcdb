import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { resolvePath } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { SessionStore } from "@offshoot/session-manager";
import type { Why, WhyOptions } from "./answer.ts";
import { describe, describeCommit } from "./describe.ts";
import { updateIndex } from "./indexing/update.ts";
import { explainCommit } from "./of-commit.ts";
import { explainFile, readWorkingFile } from "./of-file.ts";
import { openProject, type Project } from "./project.ts";
import { History } from "./tracing/history.ts";
import type { Evidence } from "./tracing/leads.ts";
import { TurnRecords } from "./tracing/turn-record.ts";
import { Versions } from "./tracing/versions.ts";

/** @param target `FILE`, `FILE:LINE` or a commit. A file goes before a commit of the same name. */
export async function why(store: SessionStore, target: string, options: WhyOptions): Promise<Why> {
  const cwd = resolvePath(options.cwd ?? ".", store.options.cwd);
  const project = await openProject(store, cwd);
  const isFile = (name: string): boolean => name !== "" && existsSync(resolve(cwd, name));
  // Editors and compilers add a column.
  const [, name = target, line] = (!isFile(target) && /^(.+?):(\d+)(?::\d+)?$/s.exec(target)) || [];

  if (isFile(name)) {
    const file = await readWorkingFile(
      project,
      resolve(cwd, name),
      line === undefined ? undefined : Number(line),
    );
    const { evidence, warnings } = await gather(project, options);
    const findings = await describe(evidence, await explainFile(evidence, file), []);
    return { ...findings, path: file.path, line: file.line ?? null, commit: null, warnings };
  }

  const { repository } = project;
  const commit =
    line === undefined && !target.includes("\0") ? await repository?.commitNamed(target) : undefined;
  if (!repository || !commit)
    throw new OffshootError(
      "NOT_FOUND",
      `There is no file ${JSON.stringify(name)} in ${cwd}${repository && line === undefined ? ", and no commit of that name" : ""}. Name a file that is there now, a line of it as FILE:LINE, or a commit.`,
    );
  const { evidence, warnings } = await gather(project, options);
  const explained = await explainCommit(evidence, repository, commit);
  return {
    ...(await describe(evidence, explained.lines, explained.removers)),
    path: null,
    line: null,
    commit: { ...describeCommit(commit), sessionIds: commit.sessionIds },
    warnings: [...warnings, ...explained.warnings],
  };
}

async function gather(
  project: Project,
  options: WhyOptions,
): Promise<{ evidence: Evidence; warnings: string[] }> {
  const sessions = project.sessions();
  const { index, warnings } = await updateIndex(project, sessions, options);
  const history = new History(index, sessions);
  const [versions, turns] = [new Versions(project.saved, history), new TurnRecords(project.store)];
  return { evidence: { project, history, versions, turns, signal: options.signal }, warnings };
}
