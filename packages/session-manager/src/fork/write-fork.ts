import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { SessionHeader } from "@offshoot/session-format";
import { readName } from "@offshoot/session-format/internal";
import { readGitFacts } from "@offshoot/workspace";
import type { CopyPlan } from "../file/copy-session.ts";
import type { SessionFile } from "../file/session-file.ts";
import { newEntryId, newHeader } from "../ids.ts";
import { notePlace } from "../places.ts";
import { isInStore, projectFolder, type StoreLocation, sessionFileName } from "../store-location.ts";
import { cleanName, firstPrompt, forkTitle } from "../titles.ts";
import { chooseForkEntries } from "./fork-entries.ts";
import { rlmDepthOf } from "./rlm-depth.ts";
import { writeCopy, writeCopyAsync } from "./write-copy.ts";

const OFFSHOOT_HEADER_VERSION = 1;

export interface NewSession {
  sessionId: string;
  file: string;
  cwd: string;
}

export interface ForkRequest {
  /** The row that the fork goes on from. */
  leaf: number;
  allBranches: boolean;
  cwd?: string;
  name?: string;
}

interface PlannedCopy<Session = NewSession> {
  session: Session;
  plan: CopyPlan;
}

type NewFork = NewSession & { name: string };

export function writeFork(source: SessionFile, store: StoreLocation, request: ForkRequest): NewFork {
  const { session, plan } = planFork(source, store, request);
  writeCopy(source, session.file, plan);
  return session;
}

/** It holds the entries that there are at the call, whatever is appended meanwhile. */
export async function writeForkAsync(
  source: SessionFile,
  store: StoreLocation,
  request: ForkRequest,
): Promise<NewFork> {
  const { session, plan } = planFork(source, store, request);
  await writeCopyAsync(source, session.file, plan);
  return session;
}

function planFork(source: SessionFile, store: StoreLocation, request: ForkRequest): PlannedCopy<NewFork> {
  const { table, header: parent } = source.index;
  const path = table.path(request.leaf);
  const { rows, patches, forkPoint, tail } = chooseForkEntries(
    source,
    request.allBranches ? table.rows() : path,
    request.leaf,
  );

  const cwd = request.cwd ?? (parent.cwd || store.cwd);
  const { git: _stale, git_state: _dropped, ...inherited } = unlinked(parent);
  const git = existsSync(cwd) ? readGitFacts(cwd) : undefined;
  const header: SessionHeader = {
    ...inherited,
    ...newHeader(cwd),
    parentSession: source.path,
    forkFile: source.path,
    ...(git && { git }),
    rlmDepth: rlmDepthOf(parent, source.path, store),
    offshoot: { version: OFFSHOOT_HEADER_VERSION, parentId: parent.id, forkPoint: table.idOrNull(forkPoint) },
  };

  const turn = path.filter((row) => table.kind(row) === "user").length;
  const name =
    cleanName(request.name ?? "") || forkTitle(readName(source) ?? firstPrompt(source), header.id, turn);
  const title = {
    type: "session_info" as const,
    id: newEntryId(table),
    parentId: table.idOrNull(tail),
    timestamp: header.timestamp,
    name,
  };
  const { session, plan } = withFile(source, store, { header, rows, patches, added: [title] });
  return { session: { ...session, name }, plan };
}

export function writeClone(source: SessionFile, store: StoreLocation): NewSession {
  const { table, header: original } = source.index;
  const header: SessionHeader = {
    ...unlinked(original),
    ...newHeader(original.cwd || store.cwd),
    offshoot: { version: OFFSHOOT_HEADER_VERSION, static: true },
  };
  const { session, plan } = withFile(source, store, { header, rows: table.rows() });
  writeCopy(source, session.file, plan);
  return session;
}

/** A header without its links to other sessions. Fields that we do not know stay. */
function unlinked(header: SessionHeader): Record<string, unknown> {
  const { parentSession: _path, forkFile: _file, branchedFrom: _legacy, offshoot: _ours, ...rest } = header;
  return rest;
}

/** Chooses the new session's file. */
function withFile(source: SessionFile, store: StoreLocation, plan: CopyPlan): PlannedCopy {
  const { id, cwd } = plan.header;
  const besideSource = cwd === source.index.header.cwd && isInStore(store, source.path);
  const file = join(
    besideSource ? dirname(source.path) : projectFolder(store, cwd),
    sessionFileName(plan.header),
  );
  if (source.index.table.rows("checkpoint").length > 0) notePlace(store, file);
  return { session: { sessionId: id, file, cwd }, plan };
}
