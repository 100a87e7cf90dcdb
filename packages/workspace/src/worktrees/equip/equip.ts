// What a worktree needs beyond a checkpoint's files, in order to run the project.
import { isAbsolute, resolve } from "node:path";
import { bestEffort, look, namesIn, within } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { setUpAdvice } from "@offshoot/session-format/internal/shared";
import type { Store } from "../../store/open-store.ts";
import {
  foldersAbove,
  type GitPath,
  isAmong,
  onDisk,
  readable,
  someOf,
  toGitPath,
} from "../../store/paths.ts";
import { type Copies, chooseCopies, INCLUDE_FILE } from "./choose-copies.ts";
import { copyInto } from "./copy.ts";
import { lackedFrom } from "./lacks.ts";
import { suggestSetUp } from "./lockfiles.ts";
import { findSource, type Source } from "./source.ts";

export interface WorktreeNeeds {
  /** What git ignores in the source folder and a worktree does not get, the most needed first. */
  lacks: string[];
  /** The command that the project's lockfiles imply. */
  suggestedSetUp?: string;
}

export interface Equipping {
  root: string;
  /** The snapshot that the worktree was first made from. */
  source: Snapshot;
  /** The files that it has, if it is coming back with others. */
  files?: Snapshot;
  /** Runs its set-up command, and returns warnings. */
  setUp: (() => Promise<string[]>) | undefined;
  /** Whether to say what it lacks. */
  advises: boolean;
  /** It is gone by the time that anyone reads the warnings. */
  isScratch?: boolean;
}

/** What a worktree of a snapshot would lack before any set-up command. */
export async function needsOf(store: Store, snapshot: Snapshot): Promise<WorktreeNeeds> {
  const source = await findSource(store, snapshot).catch(() => undefined);
  const copies =
    source && !source.isForeign ? (await chooseCopies(source, store.surveying.limits)).paths : [];
  const paths = [...(await store.objects.list(snapshot.tree)).keys(), ...copies];
  const there = new Set(paths.flatMap((path) => [...foldersAbove(path), path]));
  const isThere = (path: GitPath): boolean => there.has(path);
  const lacked = source ? lackedFrom(source, isThere) : [];
  const suggestedSetUp = await suggestSetUp(store.objects, snapshot, lacked, isThere);
  return { lacks: lacked.map(readable), ...(suggestedSetUp && { suggestedSetUp }) };
}

/** Copies the ignored files that a worktree is to have, and then runs its set-up. Returns warnings. */
export async function equip(store: Store, equipping: Equipping): Promise<string[]> {
  const { root, files, setUp, advises } = equipping;
  const warnings: string[] = [];
  const source = await findSource(store, equipping.source).catch((error: unknown) => {
    warnings.push(`No ignored file was copied to the worktree. ${Object(error).message}`);
  });
  if (source) warnings.push(...(await bringCopies(store, root, source)));
  if (setUp) warnings.push(...(await setUp()));
  if (source) warnings.push(...missingHooks(root, source));
  if (!advises) return warnings;

  const isThere = (path: GitPath): boolean => bestEffort(() => look(onDisk(root, path))) !== undefined;
  const lacked = source ? lackedFrom(source, isThere) : [];
  const hint = source?.isForeign ? "" : ` It gets a copy of each file that ${INCLUDE_FILE} names.`;
  if (lacked.length > 0) warnings.push(`The worktree lacks what git ignores: ${someOf(lacked)}.${hint}`);
  const command = !setUp && (await suggestSetUp(store.objects, files ?? equipping.source, lacked, isThere));
  return command ? [...warnings, howToInstall(command, equipping)] : warnings;
}

function howToInstall(command: string, { files, isScratch }: Equipping): string {
  if (files) return `To install its dependencies, run this there: ${command}`;
  if (isScratch) return `To have its dependencies installed, ${setUpAdvice(command)}`;
  return `Its dependencies are not installed. Install them there, or next time ${setUpAdvice(command)}`;
}

async function bringCopies(store: Store, root: string, source: Source): Promise<string[]> {
  if (source.isForeign)
    return look(resolve(source.root, INCLUDE_FILE))
      ? [`These files were pulled, so none that your ${INCLUDE_FILE} names were copied among them.`]
      : [];
  const { paths, refused } = await chooseCopies(source, store.surveying.limits);
  const all: Copies["refused"] = new Map([...refused, ...(await copyInto(store, root, source.root, paths))]);
  if (all.size === 0) return [];
  return [
    `These were not copied to the worktree: ${someOf([...all].map(([path, why]) => `${path} (${why})`))}.`,
  ];
}

/** git looks for a relative hooks folder in each worktree, and says nothing if it is not there. */
function missingHooks(root: string, { root: from, hooksPath, ignored, isForeign }: Source): string[] {
  if (!hooksPath || isAbsolute(hooksPath)) return [];
  const hasHooks = (folder: string): boolean =>
    Boolean(bestEffort(() => namesIn(resolve(folder, hooksPath)))?.length);
  const inProject = within(from, resolve(from, hooksPath));
  const isUnsaved = inProject === undefined || isAmong(new Set(ignored.keys()), toGitPath(inProject));
  if (!isUnsaved || !hasHooks(from) || hasHooks(root)) return [];
  const why = isForeign
    ? "they would run scripts that were pulled"
    : `it does not have their folder, ${hooksPath}. A set-up command can make that`;
  return [`Your git hooks do not run in the worktree, since ${why}.`];
}
