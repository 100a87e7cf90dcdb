// What Offshoot notes of a turn, beside the messages that an agent saves.
import * as z from "zod";
import { authorSchema } from "./author.ts";
import type { SessionEntry } from "./entries.ts";

/** The `api` of a reply that a driver gave. */
export const DRIVER_API = "offshoot-driver";

/** Where an agent's own copy of a conversation stood. Only its driver can read `data`. */
const bookmarkSchema = z.object({ sessionId: z.string(), data: z.json() });

export type Bookmark = z.infer<typeof bookmarkSchema>;

const noteSchema = z.object({
  version: z.literal(1),
  /** On a prompt: the name of the driver that ran its turn. */
  driver: z.string().optional(),
  /** On a prompt: the turn ran in the agent's own terminal. */
  imported: z.boolean().optional(),
  /** On a prompt that was pulled, or was added to a pulled session: who wrote it. */
  author: authorSchema.optional(),
  /** On a prompt that a driver ran: what the user had chosen. */
  model: z.string().optional(),
  thinkingLevel: z.string().optional(),
  /** On the last reply of a driver's turn. */
  bookmark: bookmarkSchema.optional(),
  /** On a reply: its driver did not say what it cost, so the zero in its usage means nothing. */
  costUnknown: z.boolean().optional(),
  /** On a reply: what its agent asked to do, and was refused. */
  refused: z.array(z.string()).optional(),
});

export type TurnNote = Omit<z.infer<typeof noteSchema>, "version">;

/** What is noted under a message entry's `offshoot` key. Empty for one that pi or release 0.1.0 wrote. */
export function turnNoteOf(entry: SessionEntry | undefined): TurnNote {
  if (entry?.offshoot === undefined) return {};
  const { version: _version, ...note } = noteSchema.safeParse(entry.offshoot).data ?? {};
  return note;
}

export function withTurnNote<Entry extends object>(entry: Entry, note: TurnNote): Entry {
  return { ...entry, offshoot: { version: 1, ...Object(entry).offshoot, ...note } };
}
