// Gives an agent a branch: its own session if that still holds the branch, and else a new one with a digest.
import type { Conversation, DriverSession } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { SessionStore } from "@offshoot/session-manager";
import type { NamedProgram } from "../program.ts";
import { AcpConnection } from "./connection.ts";
import { AcpConversation, type AcpSession } from "./conversation.ts";
import { digestOf } from "./digest.ts";
import { type Bookmark, bookmarkSchema, newSessionSchema, optionsSchema } from "./messages.ts";

export async function open(program: NamedProgram, session: DriverSession): Promise<Conversation> {
  // Imported late, as in the other drivers. Otherwise a bundler puts it in one chunk with this protocol's SDK.
  const { claimAdapted, wasContinuedByHand } = await import("@offshoot/interop/internal/driven");
  const { id: sessionId, cwd, env, resume, permit } = session;
  const { home } = new SessionStore(session.stored.store);
  const start = (): Promise<AcpConnection> =>
    AcpConnection.start(program, { cwd, env, sessionId, signal: session.signal });
  let connection = await start();
  // A confined agent leaves no session in the user's stores, and could name one that is another's.
  const claim = (id: string): (() => void) =>
    program.confine ? () => undefined : claimAdapted(home, id, sessionId);
  const converse = (own: AcpSession): Conversation =>
    new AcpConversation(connection, own, { permit, release: claim(own.bookmark.id) });

  let why = `${program.title} cannot load this conversation`;
  const bookmark = bookmarkSchema.safeParse(resume?.bookmark).data;
  const { loadSession, sessionCapabilities } = connection.can;
  if (
    resume &&
    bookmark &&
    (loadSession || sessionCapabilities.resume) &&
    !wasContinuedByHand(home, bookmark.id)
  ) {
    const options = await reopen(connection, bookmark, cwd);
    if (Array.isArray(options)) {
      const digest = digestOf(resume.missed, `${program.title} cannot load the turns that it missed`);
      return converse({ bookmark, options, digest, isNew: false });
    }
    why = `${program.title} could not load its own session (${options.message})`;
    connection = await start();
  }

  const { sessionId: id, configOptions: options } = await connection.process.starting(
    connection.request("session/new", { cwd, mcpServers: [] }, newSessionSchema),
  );
  const digest = digestOf(session.history, why);
  return converse({ bookmark: { version: 1, id, cost: 0, replaced: {} }, options, digest, isNew: true });
}

/** Resolves with the session's options, or with the failure that a new session would get round. A failure ends the agent. */
async function reopen(
  connection: AcpConnection,
  { id: sessionId }: Bookmark,
  cwd: string,
): Promise<AcpSession["options"] | OffshootError> {
  // To load a session is to have all of it replayed.
  const method = connection.can.sessionCapabilities.resume ? "session/resume" : "session/load";
  try {
    const answer = connection.request(method, { sessionId, cwd, mcpServers: [] }, optionsSchema);
    return (await connection.process.starting(answer)).configOptions;
  } catch (error) {
    if (error instanceof OffshootError && error.code === "ENGINE_FAILED") return error;
    throw error;
  }
}
