// What a push sends, in the terms that its user has to judge.
import type { Masked } from "@offshoot/interop";
import type { SessionManager } from "@offshoot/session-manager";
import type { Member } from "./family.ts";
import type { FileReport } from "./pack/pack-files.ts";
import type { Packed } from "./pack/pack-session.ts";
import type { FoundSecret } from "./pack/secrets.ts";
import type { UnpushedCommit } from "./project-commits.ts";
import type { Destination } from "./transport/transport.ts";

export interface PushedSession {
  sessionId: string;
  title: string;
  status: "new" | "updated";
  /** How many of each went, on all its branches. */
  turns: number;
  entries: number;
  checkpoints: number;
}

export interface PushResult {
  remote: Destination;
  /** Whether the remote has just become the project's usual one. */
  remembered: boolean;
  dryRun: boolean;
  planId: string;
  pushed: PushedSession[];
  /** The remote already has all of these. */
  unchanged: { sessionId: string; title: string }[];
  masked: Masked[];
  files: {
    neverCommitted: string[];
    /** Committed files that go with changes which are not. */
    edited: string[];
    /** Files that go as they were committed, since the remote lacks the commit. */
    unpushed: string[];
    leftOut: string[];
  };
  /** The commits themselves do not go. Their files do, in the checkpoints. */
  unpushedCommits: UnpushedCommit[];
  /** Any of these stops the push, so only a dry run returns some. */
  secrets: FoundSecret[];
  warnings: string[];
}

/** A session that is ready to go. */
export interface Outgoing extends Member {
  session: SessionManager;
  packed: Packed;
  /** The remote's tip that it is to replace. */
  expected: string | undefined;
  /** Whether the remote has nothing under its id, or only the notice of a take-down. */
  isNew: boolean;
}

export function describeOutgoing(
  outgoing: readonly Outgoing[],
  files: FileReport,
): Pick<PushResult, "pushed" | "unchanged" | "masked" | "files" | "secrets" | "warnings"> {
  const { neverCommitted, edited, unpushed, leftOut, secrets, committedSecrets } = files;
  const sent = outgoing.filter(({ packed }) => packed.entryIds.length > 0);
  const sorted = (paths: Iterable<string>): string[] => [...paths].sort();
  const warnings = [
    ...outgoing.flatMap(({ packed }) => packed.warnings),
    ...outgoing.flatMap(({ title, packed }) =>
      packed.isBehind ? `The remote has more of “${title}” than is here. Pull to get it.` : [],
    ),
    ...[...committedSecrets.values()].map(
      ({ path, kind }) =>
        `${path} seems to hold a secret (${kind}). It is committed, but the remote does not have that commit yet.`,
    ),
  ];
  return {
    pushed: sent.map(({ id, title, isNew, session: { tree }, packed }) => ({
      sessionId: id,
      title,
      status: isNew ? "new" : "updated",
      turns: packed.entryIds.filter((entryId) => tree.kindOf(entryId) === "user").length,
      entries: packed.entryIds.length,
      checkpoints: packed.checkpoints,
    })),
    unchanged: outgoing.flatMap((each) =>
      sent.includes(each) ? [] : { sessionId: each.id, title: each.title },
    ),
    masked: sumMasked(sent.flatMap(({ packed }) => packed.masked)),
    files: {
      neverCommitted: sorted(neverCommitted),
      edited: sorted(edited).filter((path) => !neverCommitted.has(path)),
      unpushed: sorted(unpushed),
      leftOut: sorted(leftOut),
    },
    secrets: [...secrets.values()],
    warnings,
  };
}

function sumMasked(reports: readonly Masked[]): Masked[] {
  const byKind = new Map<string, Masked>();
  for (const { kind, count, entryIds } of reports) {
    const sum = byKind.get(kind) ?? { count: 0, entryIds: [] };
    byKind.set(kind, {
      kind,
      count: sum.count + count,
      entryIds: [...new Set([...sum.entryIds, ...entryIds])],
    });
  }
  return [...byKind.values()].sort((a, b) => b.count - a.count);
}
