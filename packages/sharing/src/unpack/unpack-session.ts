// Makes a shared session's entries into this machine's, and brings their files into the checkpoint store.
// It knows nothing of where the commit came from.
import { join, resolve, sep } from "node:path";
import { canonical, look, type Pace, within } from "@offshoot/disk";
import {
  CURRENT_SESSION_VERSION,
  type SessionEntry,
  type SessionHeader,
  type SessionTree,
  type Snapshot,
} from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import type { CheckpointExchange, ProjectFacts } from "@offshoot/workspace/internal";
import { entriesOf, PROJECT_ROOT, withSharedNote, withSnapshots } from "../format/entries.ts";
import { isSafeSubfolder, type Manifest, unsafe } from "../format/manifest.ts";
import { checkpointCommits, type SharedSession } from "../format/shared-session.ts";
import type { Objects } from "../git/objects.ts";
import { Allowance } from "./allowance.ts";
import { Quarantine } from "./quarantine.ts";

/** What git allows in a branch's name, roughly. It is only ever shown. */
const BRANCH = /^[^\s\p{C}~^:?*[\\]{1,250}$/u;
const LINKS_NAMED = 5;

export interface UnpackOptions {
  objects: Objects;
  /** Hold it until the entries are in a session. */
  store: CheckpointExchange;
  /** What its paths are mapped to. */
  project: ProjectFacts;
  allowance: Allowance;
  pace: Pace;
  onProgress(stage: "checking" | "saving", done: number, total: number): void;
}

export interface Unpacked {
  entries: SessionEntry[];
  warnings: string[];
}

/** Nothing reaches the store unless all of it is safe. */
export async function unpackEntries(
  shared: SharedSession,
  tree: SessionTree,
  ids: readonly string[],
  { objects, store, project, allowance, pace, onProgress }: UnpackOptions,
): Promise<Unpacked> {
  const { root, repository, repositoryId } = project;
  const quarantine = new Quarantine(objects, new Allowance(allowance.mebibytes), pace);
  // A tree that the session merely names could be any of this machine's.
  const trees = new Set<string>();
  for await (const commit of checkpointCommits(objects, shared.manifest.files.commit)) trees.add(commit.tree);
  const lists = new Set([...shared.leftOut.values()].map(({ id }) => id));
  const toLocal = async ({ subfolder, head, branch, ...files }: Snapshot): Promise<Snapshot> => {
    if (!trees.has(files.tree) || !lists.has(files.leftOut))
      throw unsafe("It names files that it does not bring.");
    if (!isSafeSubfolder(subfolder)) throw unsafe("A checkpoint's folder leads out of the project.");
    return {
      root,
      subfolder: subfolder.replaceAll("/", sep),
      ...(repository && { repository, repositoryId, head, branch: branch?.match(BRANCH)?.[0] }),
      ...(await quarantine.take(files)),
      elsewhere: true,
    };
  };

  const cwd = folderOf(shared.manifest, root);
  const rootInJson = JSON.stringify(root).slice(1, -1);
  const entries: SessionEntry[] = [];
  let bytes = 0;
  for await (const stored of pace.over(entriesOf(tree, ids))) {
    onProgress("checking", entries.length, ids.length);
    const parts = JSON.stringify(stored).split(PROJECT_ROOT);
    bytes += parts.reduce((sum, part) => sum + part.length + rootInJson.length, 0);
    allowance.require(bytes);
    const entry = withSharedNote(JSON.parse(parts.join(rootInJson)), shared.manifest.author);
    entries.push({
      ...entry,
      ...(await withSnapshots(entry, toLocal)),
      ...selectionsInside(entry, root, cwd),
    });
  }
  await quarantine.release(store, allowance, (done, total) => onProgress("saving", done, total));
  allowance.spend(bytes);

  const links = [...quarantine.outwardLinks];
  const named = links.slice(0, LINKS_NAMED).join(", ") + (links.length > LINKS_NAMED ? ", and more" : "");
  return { entries, warnings: named ? [`Links that lead out of the project were left out: ${named}`] : [] };
}

/** A prompt that is sent again reads the files that were highlighted on it. */
function selectionsInside(entry: SessionEntry, root: string, cwd: string): { data: unknown } | undefined {
  const data = OWN_ENTRIES.selections.read(entry);
  const isInside = (path: string): boolean =>
    isSafeSubfolder(within(root, resolve(cwd, path))?.replaceAll(sep, "/") ?? "..") && !path.startsWith("~");
  return (
    data &&
    OWN_ENTRIES.selections.of({ ...data, selections: data.selections.filter(({ path }) => isInside(path)) })
  );
}

/** The session's folder in this clone; the root, if the clone has no such folder. */
function folderOf({ header }: Manifest, root: string): string {
  const folder = join(root, header.subfolder);
  return look(folder)?.isDirectory() && canonical(folder) === folder ? folder : root;
}

/** @param parent Where to link it. A parent that is not here has no `path`. */
export function localHeader(
  manifest: Manifest,
  root: string,
  parent: { id: string; path?: string } | undefined,
): SessionHeader {
  const { id, timestamp, forkPoint, imported, worktree } = manifest.header;
  return {
    type: "session",
    version: CURRENT_SESSION_VERSION,
    id,
    timestamp,
    cwd: folderOf(manifest, root),
    parentSession: parent?.path,
    offshoot: {
      version: 1,
      ...(parent && { parentId: parent.id, forkPoint }),
      static: manifest.header.static,
      imported,
      shared: { author: manifest.author, worktree },
    },
  };
}
