import type { Author, ErrorCode } from "@offshoot/session-format";
import type { Destination } from "./transport/transport.ts";

export interface PulledSession {
  sessionId: string;
  title: string;
  status: "new" | "updated";
  /** Who began it. */
  author: Author;
  parentSessionId?: string;
  /** When it was last pushed to. */
  time: string;
  /** The prompts that are new here, and who wrote them. */
  turns: number;
  authors: Author[];
  /** For one that was here: whether its cursor went to the new turns. If not, they are another branch. */
  moved?: boolean;
}

export interface PullResult {
  remote: Destination;
  /** Whether the remote has just become the project's usual one. */
  remembered: boolean;
  dryRun: boolean;
  pulled: PulledSession[];
  /** All that the remote has of these is here. */
  unchanged: { sessionId: string; title: string; author?: Author }[];
  /** These are in the trash here, and were left there. */
  trashed: { sessionId: string; title: string }[];
  /** Sessions that are here, and were taken down there. The copies here stay. */
  takenDown: { sessionId: string; title: string; by: Author; time: string }[];
  /** Nothing of these was brought in. */
  failed: { sessionId: string; code: ErrorCode; message: string }[];
  warnings: string[];
}
