import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { explainIo, writeAtomically } from "@offshoot/disk";
import type { SessionHeader } from "@offshoot/session-format";
import { readName } from "@offshoot/session-format/internal";
import { readGitFacts } from "@offshoot/workspace";
import { type CopyPlan, copySession } from "../file/copy-session.ts";
import type { SessionFile } from "../file/session-file.ts";
import { newEntryId, newHeader } from "../ids.ts";
import { notePlace } from "../places.ts";
import { isInStore, projectFolder, type StoreLocation, sessionFileName } from "../store-location.ts";
import { cleanName, firstPrompt, forkTitle } from "../titles.ts";
import { chooseForkEntries } from "./fork-entries.ts";
import { rlmDepthOf } from "./rlm-depth.ts";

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

export function writeFork(
  source: SessionFile,
  store: StoreLocation,
  request: ForkRequest,
): NewSession & { name: string } {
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
  return { ...writeCopy(source, store, { header, rows, patches, added: [title] }), name };
}

export function writeClone(source: SessionFile, store: StoreLocation): NewSession {
  const { table, header: original } = source.index;
  const header: SessionHeader = {
    ...unlinked(original),
    ...newHeader(original.cwd || store.cwd),
    offshoot: { version: OFFSHOOT_HEADER_VERSION, static: true },
  };
  return writeCopy(source, store, { header, rows: table.rows() });
}

/** A header without its links to other sessions. Fields that we do not know stay. */
function unlinked(header: SessionHeader): Record<string, unknown> {
  const { parentSession: _path, forkFile: _file, branchedFrom: _legacy, offshoot: _ours, ...rest } = header;
  return rest;
}

function writeCopy(source: SessionFile, store: StoreLocation, plan: CopyPlan): NewSession {
  const { id, cwd } = plan.header;
  const besideSource = cwd === source.index.header.cwd && isInStore(store, source.path);
  const file = join(
    besideSource ? dirname(source.path) : projectFolder(store, cwd),
    sessionFileName(plan.header),
  );
  const like = explainIo(`read ${source.path}`, () => statSync(source.path));
  if (source.index.table.rows("checkpoint").length > 0) notePlace(store, file);
  const complete = source.index.isOhMyPi ? (stored: Uint8Array) => source.complete(stored) : undefined;
  writeAtomically(
    file,
    (write) => source.withBytes((bytes) => copySession(write, bytes, source.index, { ...plan, complete })),
    {
      like,
    },
  );
  return { sessionId: id, file, cwd };
}
