// A conversation in the few shapes that every provider takes.
import type { ImageContent, TextContent } from "@offshoot/session-format";

export type Piece = TextContent | ImageContent;

/** What an entry says. */
export interface Said {
  entryId: string;
  /** Milliseconds since 1970. */
  time: number;
  content: Piece[];
}

/** A tool call. What it says is its result. */
export interface Call extends Said {
  /** One that every provider takes, and that no other call has. */
  id: string;
  /** The id that it has in the session. */
  storedId: string;
  name: string;
  arguments: Record<string, unknown>;
  isError: boolean;
}

/** A reply holds its calls and their results, so that no cut between steps can part them. */
export type Step = Said &
  (
    | { kind: "prompt" | "note" | "summary" }
    | { kind: "shell"; command: string; exitCode: number | undefined }
    | { kind: "reply"; calls: Call[] }
  );

export function text(words: string): TextContent {
  return { type: "text", text: words };
}

export function callsOf(step: Step): Call[] {
  return step.kind === "reply" ? step.calls : [];
}

/** A step, and the results of its calls. */
export function saidIn(step: Step): Said[] {
  return [step, ...callsOf(step)];
}
