// A session as a git commit. Nothing in one is trusted until it has been read here.
import { OffshootError, parseSession, type SessionTree } from "@offshoot/session-format";
import { MissingObject, type Objects } from "../git/objects.ts";
import { MODES, type Tree } from "../git/tree-format.ts";
import { LIMITS } from "./limits.ts";
import {
  ENTRY_ID,
  MANIFEST_VERSION,
  type Manifest,
  parseManifest,
  type TakenDown,
  unsafe,
} from "./manifest.ts";

const NAMES = { manifest: "session.json", entries: "entries", leftOut: "left-out" } as const;
/** The message of each commit whose tree is a checkpoint's. */
export const CHECKPOINT_MESSAGE = "Offshoot checkpoint\n";

export interface SharedSession {
  tip: string;
  manifest: Manifest;
  /** One file of entries for each push, in the order of their names. */
  chunks: Tree;
  /** The lists of what checkpoints left out, each named by its id. */
  leftOut: Tree;
}

export interface SharedEntries {
  tree: SessionTree;
  /** The entries' lines. */
  bytes: Buffer;
}

export async function readShared(
  objects: Objects,
  id: string,
  tip: string,
): Promise<SharedSession | TakenDown> {
  const commit = await objects.commit(tip);
  if (!commit) throw new MissingObject("commit", tip);
  const top = await objects.tree(commit.tree);
  const stored = top.get(NAMES.manifest);
  if (stored?.mode !== MODES.file) throw unsafe("It has no manifest.");
  const manifest = parseManifest(await objects.read("blob", stored.id, LIMITS.recordBytes));
  if ("takenDown" in manifest) return manifest;
  if (manifest.header.id !== id) throw unsafe("Its manifest is another session's.");
  if (manifest.files.commit && !commit.parents.includes(manifest.files.commit))
    throw unsafe("Its checkpoints are not part of it.");
  const filesIn = async (name: string): Promise<Tree> => {
    const folder = top.get(name);
    const files = folder?.mode === MODES.folder ? await objects.tree(folder.id) : new Map();
    if ([...files.values()].some(({ mode }) => mode !== MODES.file))
      throw unsafe(`Its ${name} are not files.`);
    return files;
  };
  return { tip, manifest, chunks: await filesIn(NAMES.entries), leftOut: await filesIn(NAMES.leftOut) };
}

/** Reads the entries as a session file is read, and refuses any that the reader would have to mend. */
export async function readEntries(
  objects: Objects,
  { manifest, chunks }: SharedSession,
): Promise<SharedEntries> {
  const { id, timestamp } = manifest.header;
  const header = Buffer.from(`${JSON.stringify({ type: "session", version: 3, id, timestamp, cwd: "." })}\n`);
  const ids = [...chunks.values()].map((chunk) => chunk.id);
  const whole = Buffer.concat([header, ...(await objects.blobs(ids, LIMITS.entryBytes))]);
  const { tree, diagnostics } = parseSession(whole, "It");
  if (diagnostics[0]) throw unsafe(`Its entries are damaged: ${diagnostics[0].message}`);
  if (tree.size === 0) throw unsafe("It has no entries.");
  if (tree.outline().some((entry) => !ENTRY_ID.test(entry.id))) throw unsafe("An entry's id is not valid.");
  if (manifest.leafId !== null && !tree.has(manifest.leafId)) throw unsafe("Its cursor is at no entry.");
  return { tree, bytes: whole.subarray(header.length) };
}

/** A chain of checkpoints' commits, from its last back to its first. */
export async function* checkpointCommits(
  objects: Objects,
  last: string | undefined,
): AsyncGenerator<{ id: string; tree: string }> {
  for (let id = last; id !== undefined; ) {
    const commit = await objects.commit(id);
    if (commit?.message !== CHECKPOINT_MESSAGE) return;
    yield { id, tree: commit.tree };
    [id] = commit.parents;
  }
}

/** Returns the new tip: an earlier one, if there is any, with more entries. */
export function writeShared(
  objects: Objects,
  earlier: SharedSession | undefined,
  added: { manifest: Manifest; lines: Buffer; leftOut: Iterable<string> },
): string {
  const { manifest, lines } = added;
  const chunks = new Map(earlier?.chunks);
  const name = `${String(chunks.size + 1).padStart(8, "0")}.jsonl`;
  if ([...chunks.keys()].some((other) => other >= name))
    throw new OffshootError(
      "UNSAFE_SESSION",
      "The remote's copy is not in order. Take it down, and share it again.",
    );
  chunks.set(name, { mode: MODES.file, id: objects.write("blob", lines) });
  const leftOut = new Map(earlier?.leftOut);
  for (const id of added.leftOut) leftOut.set(id, { mode: MODES.file, id });

  const top = manifestTree(objects, manifest);
  top.set(NAMES.entries, { mode: MODES.folder, id: objects.writeTree(chunks) });
  if (leftOut.size > 0) top.set(NAMES.leftOut, { mode: MODES.folder, id: objects.writeTree(leftOut) });
  const parents = [earlier?.tip, manifest.files.commit].filter((parent) => parent !== undefined);
  const commit = { tree: objects.writeTree(top), parents, message: "Offshoot session\n" };
  return objects.writeCommit(commit, Date.parse(manifest.time));
}

/** It has no parent, so nothing of the session can be reached from it. */
export function writeTakenDown(objects: Objects, notice: TakenDown): string {
  const tree = objects.writeTree(manifestTree(objects, notice));
  const commit = { tree, parents: [], message: "Offshoot session, taken down\n" };
  return objects.writeCommit(commit, Date.parse(notice.takenDown.time));
}

function manifestTree(
  objects: Objects,
  manifest: Manifest | TakenDown,
): Map<string, { mode: string; id: string }> {
  const id = objects.write("blob", `${JSON.stringify({ version: MANIFEST_VERSION, ...manifest })}\n`);
  return new Map([[NAMES.manifest, { mode: MODES.file, id }]]);
}
