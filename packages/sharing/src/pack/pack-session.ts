// Makes a session into a commit, or adds to one that was made before. It knows nothing of where the commit goes.
import { sep } from "node:path";
import { canonical, within } from "@offshoot/disk";
import type { Masked } from "@offshoot/interop";
import {
  type Author,
  OffshootError,
  type SessionEntry,
  type SessionTree,
  type Snapshot,
} from "@offshoot/session-format";
import { counted, OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import { isForkTitle } from "@offshoot/session-manager/internal";
import type { CheckpointStore } from "@offshoot/workspace";
import type { ProjectFacts } from "@offshoot/workspace/internal";
import { entriesOf, withSharedNote, withSnapshots } from "../format/entries.ts";
import { LIMITS } from "../format/limits.ts";
import { ENTRY_ID, isSafeSubfolder, SESSION_ID, type SharedHeader } from "../format/manifest.ts";
import { requireSameSession } from "../format/same-session.ts";
import { readEntries, type SharedSession, writeShared } from "../format/shared-session.ts";
import { maskerFor } from "./masking.ts";
import { FilePacker, type FilePackerOptions } from "./pack-files.ts";

export interface PackOptions extends FilePackerOptions {
  checkpoints: CheckpointStore;
  project: ProjectFacts;
  /** Who is sending it. */
  author: Author;
  /** Whether an entry's checkpoints bring their files. By default, all do. */
  withFiles?(entry: SessionEntry): boolean;
  onProgress(done: number, total: number): void;
}

export interface Packed {
  /** The earlier one, if nothing is new. */
  tip: string;
  entryIds: string[];
  /** How many entries the session had. */
  size: number;
  checkpoints: number;
  masked: Masked[];
  /** Whether the earlier commit has entries that the session lacks. */
  isBehind: boolean;
  warnings: string[];
}

export async function packSession(
  session: SessionManager,
  parentId: string | undefined,
  earlier: SharedSession | undefined,
  options: PackOptions,
): Promise<Packed> {
  const { objects, checkpoints, project, author, pace } = options;
  const sent = earlier && (await readEntries(objects, earlier));
  const { tree } = session;
  const { size } = tree;
  if (sent) requireSameSession(tree, sent.tree);
  const entryIds = unsentIds(tree, sent?.tree);
  const leafId = tree
    .path(session.getLeafId())
    .findLast((id) => sent?.tree.has(id) || !isCursorMark(tree, id));
  const isBehind = sent?.tree.outline().some(({ id }) => !tree.has(id)) ?? false;
  if (earlier && entryIds.length === 0)
    return { tip: earlier.tip, entryIds, size, checkpoints: 0, masked: [], isBehind, warnings: [] };
  requireShareable(session, entryIds);

  const cwd = session.getCwd();
  const root = checkpoints.worktreeOf(cwd) ?? project.root;
  const isOfProject = ({ root, repository, repositoryId }: Snapshot): boolean =>
    checkpoints.originOf(root) === project.root ||
    (repository !== undefined &&
      (repository === project.repository ||
        (repositoryId !== undefined && repositoryId === project.repositoryId)));
  const roots = [...new Set([root, project.root, ...rootsIn(tree, entryIds, isOfProject)])];
  const masker = await maskerFor({ tree, cwd, roots }, entryIds, sent, pace);
  const files = new FilePacker(options, masker, earlier?.manifest.files);

  const tally = { checkpoints: 0, withoutFiles: 0, images: false, bytes: sent?.bytes.length ?? 0 };
  const packEntry = async (entry: SessionEntry): Promise<SessionEntry> => {
    const records = await withSnapshots(entry, async (snapshot) => {
      const goes = options.withFiles?.(entry) !== false && isOfProject(snapshot) && checkpoints.has(snapshot);
      tally[goes ? "checkpoints" : "withoutFiles"]++;
      // A worktree's git branch is on this machine only.
      const branch = checkpoints.worktreeOf(snapshot.root) ? undefined : snapshot.branch;
      if (!goes) return undefined;
      const follows = sent && sentTreeAbove(tree, entry.id, sent.tree);
      return files.add({ ...snapshot, branch }, Date.parse(entry.timestamp) || 0, follows);
    });
    const { offshoot, ...said } = withSharedNote(withoutCutWord(entry), author);
    const masked = masker.mask({
      ...said,
      ...(records && { data: undefined, details: undefined }),
    } as SessionEntry);
    return { ...masked, ...records, offshoot };
  };
  const lines: Buffer[] = [];
  for await (const entry of pace.over(entriesOf(tree, entryIds))) {
    options.onProgress(lines.length, entryIds.length);
    const line = Buffer.from(`${JSON.stringify(await packEntry(entry))}\n`);
    lines.push(line);
    tally.images ||= line.includes('"type":"image"');
    tally.bytes += line.length;
    if (tally.bytes > LIMITS.entryBytes)
      throw new OffshootError(
        "LIMIT_EXCEEDED",
        `A session of over ${LIMITS.entryBytes / 2 ** 20} MiB cannot be shared. Fork it at an earlier point, and share that.`,
      );
  }

  // A new name or label says nothing of where the conversation stands.
  const goesOn = entryIds.some((id) => !["label", "sessionInfo"].includes(tree.kindOf(id)));
  const isPacked = leafId !== undefined && (sent?.tree.has(leafId) || entryIds.includes(leafId));
  const manifest = {
    header: earlier?.manifest.header ?? headerOf(session, parentId, root, root !== project.root),
    author: earlier?.manifest.author ?? session.getHeader().offshoot?.shared?.author ?? author,
    leafId: earlier && !goesOn ? earlier.manifest.leafId : isPacked ? leafId : null,
    time: new Date().toISOString(),
    files: await files.finish(),
  };
  const warnings = [
    tally.images && "Images go along as they are: nothing in them is masked.",
    tally.withoutFiles > 0 &&
      `The files of ${counted(tally.withoutFiles, "checkpoint")} do not go: they are not on this machine, or are another project's.`,
    sent &&
      masker.knowsSecretIn(String(sent.bytes)) &&
      "An earlier push holds a value that now looks like a secret. Change that secret, and take the session down before you share it again.",
  ];
  return {
    tip: writeShared(objects, earlier, { manifest, lines: Buffer.concat(lines), leftOut: files.lists }),
    entryIds,
    size,
    checkpoints: tally.checkpoints,
    masked: masker.report(),
    isBehind,
    warnings: warnings.filter((warning) => typeof warning === "string"),
  };
}

/** The shared tree of the nearest checkpoint above an entry, if that checkpoint has been sent. */
function sentTreeAbove({ shape }: SessionTree, id: string, sent: SessionTree): string | undefined {
  let place = shape.parent(shape.find(id));
  while (place >= 0 && shape.kind(place) !== "checkpoint") place = shape.parent(place);
  if (place < 0 || !sent.has(shape.id(place))) return undefined;
  return OWN_ENTRIES.checkpoint.read(sent.entries([shape.id(place)])[0])?.snapshot?.tree;
}

/** A fork's automatic name quotes the start of a prompt, which may end in a secret that is too short to be known. */
function withoutCutWord(entry: SessionEntry): SessionEntry {
  if (entry.type !== "session_info" || !entry.name || !isForkTitle(entry.name)) return entry;
  return { ...entry, name: entry.name.replace(/\S*…/, "…") };
}

function isCursorMark(tree: SessionTree, id: string): boolean {
  return tree.kindOf(id) === "other" && OWN_ENTRIES.cursor.is(tree.entries([id])[0]);
}

/** In file order. A cursor's mark goes only when something hangs from it, or each pull would leave something to push. */
function unsentIds(tree: SessionTree, sent: SessionTree | undefined): string[] {
  const parents = new Set<string | null>();
  const ids: string[] = [];
  for (const { id, parentId } of tree.outline().reverse()) {
    if (sent?.has(id) || (!parents.has(id) && isCursorMark(tree, id))) continue;
    parents.add(parentId);
    ids.push(id);
  }
  return ids.reverse();
}

function requireShareable(session: SessionManager, entryIds: readonly string[]): void {
  if (entryIds.length === 0)
    throw new OffshootError("INVALID_ARGUMENT", "It is empty, so there is nothing to share yet.");
  const odd = entryIds.find((id) => !ENTRY_ID.test(id));
  if (odd !== undefined)
    throw new OffshootError(
      "INVALID_ENTRY",
      `The id ${JSON.stringify(odd)} of one of its entries cannot be shared. Export it instead.`,
    );
  if (!SESSION_ID.test(session.getSessionId()))
    throw new OffshootError(
      "INVALID_ARGUMENT",
      "Its id cannot be part of a git ref. Fork it, and share the fork.",
    );
}

function* rootsIn(
  tree: SessionTree,
  ids: readonly string[],
  isWanted: (snapshot: Snapshot) => boolean,
): Generator<string> {
  const checkpointIds = ids.filter((id) => tree.kindOf(id) === "checkpoint");
  for (const entry of entriesOf(tree, checkpointIds)) {
    const { snapshot } = OWN_ENTRIES.checkpoint.read(entry) ?? {};
    if (snapshot && isWanted(snapshot)) yield snapshot.root;
  }
}

function headerOf(
  session: SessionManager,
  parentId: string | undefined,
  root: string,
  isWorktree: boolean,
): SharedHeader {
  const { id, timestamp, cwd, offshoot } = session.getHeader();
  const { forkPoint, imported, shared } = offshoot ?? {};
  const subfolder = within(root, canonical(cwd))?.replaceAll(sep, "/") ?? "";
  return {
    id,
    timestamp: new Date(Date.parse(timestamp) || 0).toISOString(),
    subfolder: isSafeSubfolder(subfolder) ? subfolder : "",
    ...(parentId !== undefined && SESSION_ID.test(parentId) && { parentId, forkPoint }),
    static: offshoot?.static,
    worktree: isWorktree || shared?.worktree,
    imported: imported && { from: imported.from, revision: imported.revision, subagent: imported.subagent },
  };
}
