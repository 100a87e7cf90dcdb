import type { Reply } from "../reply.ts";

/** One piece of a history, in the same shape for every protocol. */
export interface Part {
  role: "system" | "user" | "assistant";
  kind: "text" | "image" | "thinking" | "call" | "result" | "compaction";
  /** The words. For a call, its arguments as JSON; for an image, its media type. */
  text: string;
  /** A call's tool. */
  name?: string;
  /** On a call and on its result. */
  callId?: string;
  /** A signature, or encrypted content: what only the provider that made it can read. */
  sealed?: string;
}

export interface ProviderRequest {
  protocol: "messages" | "responses";
  model: string;
  /** The names of the tools on offer. A request for a title has none. */
  tools: string[];
  history: Part[];
  /** As it was sent. */
  body: unknown;
}

/** Sends one server-sent event, named by its `type`. */
export type Send = (event: { type: string } & Record<string, unknown>) => Promise<void>;

export interface Protocol {
  /** How many tokens its models take. */
  window: number;
  /** Throws where the real provider answers 400. */
  read(body: unknown): ProviderRequest;
  stream(reply: Reply, request: ProviderRequest, send: Send, pauses: Pauses): Promise<void>;
}

/** Where a script can slow a reply down, hold it or drop it. */
export interface Pauses {
  afterWord(): Promise<void>;
  /** Called even for a reply with no text. */
  afterText(): Promise<void>;
}

export function demand(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Error(complaint);
}

const IMAGE_STARTS: Record<string, string> = {
  "image/png": "\x89PNG",
  "image/jpeg": "\xff\xd8\xff",
  "image/gif": "GIF8",
  "image/webp": "RIFF",
};

export function checkImage(mediaType: string, base64: string): void {
  const start = IMAGE_STARTS[mediaType];
  demand(start, `${mediaType} is not a supported type of image`);
  const bytes = Buffer.from(base64.slice(0, 16), "base64").toString("latin1");
  demand(bytes.startsWith(start), `an image's data is not ${mediaType}`);
}
