import { isDeepStrictEqual } from "node:util";
import { bestEffort } from "@offshoot/disk";
import { type Author, OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import type { SessionStore } from "@offshoot/session-manager";
import { readAuthor } from "@offshoot/workspace/internal";
import { Connection, type ConnectionOptions, type Surroundings } from "./connection.ts";
import { isOfOneSession } from "./failures.ts";
import { promptsAmong } from "./format/entries.ts";
import { readEntries, type SharedSession, writeTakenDown } from "./format/shared-session.ts";
import { findOnRemote, titleOf } from "./remote-sessions.ts";
import type { Destination } from "./transport/transport.ts";

const CANNOT_RECALL = [
  "Whoever has pulled it keeps their copy, and so do mirrors and backups of the remote.",
  "The host keeps the data until it next collects its garbage, and until then may serve it to anyone who knows a commit's id. If a secret went, change it.",
];

export interface TakeDownOptions extends Omit<ConnectionOptions, "bundle" | "remember"> {
  /** For a session that is not here: any folder of its project. By default, the store's. */
  cwd?: string;
  /** The forks of it that are on the remote too, and theirs. */
  forks?: boolean;
  /** Even one that someone else began, or that cannot be read. */
  force?: boolean;
}

export interface TakeDownResult {
  remote: Destination;
  dryRun: boolean;
  /** None, if it was down already. */
  takenDown: { sessionId: string; title: string }[];
  /** Forks that stay on the remote, with the turns that they inherited. */
  forksLeft: { sessionId: string; title: string; author: Author }[];
  /** What this cannot recall, and whose turns go with it. */
  warnings: string[];
}

/** @param session One that is here, as a store names it; or one on the remote, by its id or the start or end of that. */
export async function takeDown(
  surroundings: Surroundings,
  session: string,
  options: TakeDownOptions,
): Promise<TakeDownResult> {
  const { store } = surroundings;
  const local = bestEffort(() => store.open(session));
  const cwd = local?.getCwd() ?? options.cwd ?? store.options.cwd ?? ".";
  return Connection.use(surroundings, cwd, "push", options, (connection) =>
    takeDownOn(store, connection, local?.getSessionId() ?? session, options),
  );
}

async function takeDownOn(
  store: SessionStore,
  connection: Connection,
  given: string,
  { forks, force, dryRun = false }: TakeDownOptions,
): Promise<TakeDownResult> {
  const { mirror, records, project, transport } = connection;
  const remote = transport.destination;
  const listing = await connection.list();
  const sessionId = findOnRemote(listing, given, remote);
  const { shared, down } = await readAll(connection, [...listing.sessions.keys()]);
  if (!shared.has(sessionId) && !down.has(sessionId) && !force)
    throw new OffshootError(
      "UNSAFE_SESSION",
      `The remote's copy cannot be read, so whose it is is not known. To take it down all the same, ${ADVICE.forceTakeDown}.`,
    );

  const withForks = new Set([sessionId]);
  for (const id of withForks)
    for (const [other, { manifest }] of shared) if (manifest.header.parentId === id) withForks.add(other);
  const me = readAuthor(project.root);
  const result: TakeDownResult = {
    remote,
    dryRun,
    takenDown: [],
    forksLeft: [],
    warnings: [...CANNOT_RECALL],
  };
  for (const id of [...withForks].filter((each) => !down.has(each))) {
    const stored = shared.get(id);
    const tree = stored && (await readEntries(mirror.objects, stored).catch(() => undefined))?.tree;
    const title = stored && tree ? titleOf(stored.manifest, tree) : id;
    const author = stored?.manifest.author ?? me;
    const isMine = isSamePerson(author, me) || isOriginalHere(store, connection, id);
    if (id === sessionId && !isMine && !force)
      throw new OffshootError(
        "FORBIDDEN",
        `“${title}” is ${author.name}'s. Ask them to take it down, or ${ADVICE.forceTakeDown}.`,
      );
    if (id !== sessionId && !(forks && (isMine || force))) {
      result.forksLeft.push({ sessionId: id, title, author });
      continue;
    }
    result.takenDown.push({ sessionId: id, title });
    const { authors = [] } = tree
      ? promptsAmong(
          tree,
          tree.outline().map((entry) => entry.id),
        )
      : {};
    const others = authors.flatMap((each) => (isSamePerson(each, me) ? [] : each.name));
    if (others.length > 0)
      result.warnings.push(`The turns that ${others.join(", ")} wrote in “${title}” go with it.`);
  }
  if (dryRun) return result;

  const tip = writeTakenDown(mirror.objects, { takenDown: { by: me, time: new Date().toISOString() } });
  const ids = result.takenDown.map((each) => each.sessionId);
  const lost = await connection.send(
    ids.map((id) => ({ sessionId: id, tip, expected: listing.sessions.get(id) })),
  );
  for (const id of ids.filter((each) => !lost.includes(each) && records.of(each)))
    records.note(id, remote, { takenDown: true, size: 0, unsentTurns: 0 });
  if (lost.length === 0) return result;
  throw new OffshootError(
    "SESSION_CHANGED",
    `Someone pushed to ${lost.join(", ")} just now, so that is still there. Look again.`,
  );
}

/** Those that cannot be fetched or read are in neither. */
async function readAll(
  connection: Connection,
  ids: readonly string[],
): Promise<{ shared: Map<string, SharedSession>; down: Set<string> }> {
  const passOver = (error: unknown): undefined => {
    if (!isOfOneSession(error)) throw error;
  };
  const [shared, down] = [new Map<string, SharedSession>(), new Set<string>()];
  await connection.fetch(ids).catch(passOver);
  for (const id of ids) {
    const stored = await connection
      .fetch([id])
      .then(() => connection.read(id))
      .catch(passOver);
    if (stored && "takenDown" in stored) down.add(id);
    else if (stored) shared.set(id, stored);
  }
  return { shared, down };
}

function isSamePerson(one: Author, other: Author): boolean {
  return one.email ? one.email.toLowerCase() === other.email.toLowerCase() : isDeepStrictEqual(one, other);
}

/** Whether a session was begun here and shared from here. This holds even if its owner has changed their address since. */
function isOriginalHere(store: SessionStore, { records }: Connection, id: string): boolean {
  return records.of(id) !== undefined && store.list().sessions.some((each) => each.id === id && !each.shared);
}
