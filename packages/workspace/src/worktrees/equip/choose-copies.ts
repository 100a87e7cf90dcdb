// Which ignored files a worktree gets: those that `.worktreeinclude` names, and git's hooks.
import { readFileSync, readlinkSync } from "node:fs";
import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import { bestEffort, look, Pace, within } from "@offshoot/disk";
import { decodeText } from "@offshoot/session-format/internal/shared";
import ignore from "ignore";
import { entriesIn, type GitPath, isAmong, liesIn, onDisk, readable, toGitPath } from "../../store/paths.ts";
import type { Limits } from "../../store/survey.ts";
import { isRebuildable } from "../../store/watch.ts";
import type { Source } from "./source.ts";

export const INCLUDE_FILE = ".worktreeinclude";

export type WhyNotCopied = "too much" | "a link out of the project" | "unreadable" | "not ignored there";

export interface Copies {
  /** Files and links. */
  paths: GitPath[];
  bytes: number;
  refused: Map<GitPath, WhyNotCopied>;
}

interface Wishes {
  has(path: GitPath): boolean;
  mayBeIn(folder: GitPath): boolean;
}

/** An ignored folder that would pass the limits is left out whole, since half of one misleads more than none. */
export async function chooseCopies(source: Source, limits: Limits): Promise<Copies> {
  const copies: Copies = { paths: [], bytes: 0, refused: new Map() };
  const wishes = wishesIn(source);
  if (!wishes) return copies;
  const parts: [GitPath, Copies][] = [];
  for (const top of source.ignored.keys()) parts.push([top, await copiesIn(source, top, wishes, limits)]);
  for (const [top, { paths, bytes, refused }] of parts.sort(([, a], [, b]) => a.bytes - b.bytes)) {
    if (copies.paths.length + paths.length > limits.files || copies.bytes + bytes > limits.changedBytes) {
      copies.refused.set(top, "too much");
      continue;
    }
    for (const path of paths) copies.paths.push(path);
    for (const [path, why] of refused) copies.refused.set(path, why);
    copies.bytes += bytes;
  }
  return copies;
}

/** Undefined if nothing is wanted. The patterns are never the snapshot's, which may have come from anyone. */
function wishesIn({ root, lineage, hooksPath }: Source): Wishes | undefined {
  const file = lineage.map((folder) => join(folder, INCLUDE_FILE)).find((path) => look(path)?.isFile());
  // Like paths, patterns are matched a byte at a time.
  const patterns = file ? Buffer.from(decodeText(readFileSync(file))).toString("latin1") : "";
  const inProject = isAbsolute(hooksPath) ? undefined : within(root, resolve(root, hooksPath));
  // Hooks among the dependencies need the rest of them, and come with those.
  const hooks = inProject && !isRebuildable(inProject) ? toGitPath(inProject) : undefined;
  if (!patterns && !hooks) return undefined;

  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  const named = new Set(
    patterns.split(/\r?\n/).flatMap((line) => (/^[#!]/.test(line) ? [] : line.split("/"))),
  );
  const isHook = (path: GitPath): boolean => hooks !== undefined && liesIn(hooks, path);
  return {
    has: (path) => isHook(path) || rules.ignores(path),
    // `.env` must not bring the `.env` of some package in `node_modules`.
    mayBeIn: (folder) =>
      isHook(folder) ||
      hooks?.startsWith(`${folder}/`) ||
      rules.ignores(`${folder}/`) ||
      (patterns !== "" && folder.split("/").every((name) => !isRebuildable(name) || named.has(name))),
  };
}

/** It stops as soon as it has more files than the limit. */
async function copiesIn(source: Source, top: GitPath, wishes: Wishes, limits: Limits): Promise<Copies> {
  const { root, excluded } = source;
  const found: Copies = { paths: [], bytes: 0, refused: new Map() };
  const waiting = [top];
  for await (const path of new Pace().over(waiting)) {
    const stats = isAmong(excluded, path) ? undefined : bestEffort(() => look(onDisk(root, path)));
    if (stats?.isDirectory() && wishes.mayBeIn(path)) {
      const inside = bestEffort(() => entriesIn(root, path));
      if (!inside && wishes.has(`${path}/`)) found.refused.set(path, "unreadable");
      // Another repository, such as an agent's own worktree, is no part of this project.
      if (inside?.every(({ name }) => name !== ".git"))
        for (const { name } of inside) waiting.push(`${path}/${name}`);
    } else if ((stats?.isFile() || stats?.isSymbolicLink()) && wishes.has(path)) {
      if (stats.isSymbolicLink() && leadsOut(root, path))
        found.refused.set(path, "a link out of the project");
      else if (found.paths.push(path) > limits.files) break;
      else found.bytes += stats.size;
    }
  }
  return found;
}

/** An absolute link would lead back to the source, even if its target is in the project. */
function leadsOut(root: string, link: GitPath): boolean {
  const target = readlinkSync(onDisk(root, link));
  return isAbsolute(target) || join(dirname(readable(link)), target).split(sep)[0] === "..";
}
