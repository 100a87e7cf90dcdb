import { OffshootError } from "@offshoot/session-format";
import type { SessionEvent, WireEvent } from "./event-types.ts";
import { followEvents } from "./events.ts";
import type { CommandRequest } from "./operations/table.ts";
import { type ClientOptions, requestJson } from "./request.ts";

type PromptCommand = CommandRequest<"prompt">;

export interface PromptAndWaitOptions
  extends Pick<
    PromptCommand,
    "images" | "selections" | "driver" | "permissions" | "model" | "thinkingLevel" | "expectedLeafId" | "from"
  > {
  /** Stops the turn, which then ends as `aborted`. */
  signal?: AbortSignal;
  /** Hears the session's events meanwhile. */
  onEvent?(event: WireEvent): void;
}

export interface FinishedTurn {
  status: "done" | "aborted";
  /** The text of the last reply. */
  text: string;
  leafId: string | null;
  /** What the agent asked to do, and was refused. */
  refused?: string[];
}

/** Waits on the event stream and not on a reply, since a turn may outlast any limit on a request's time. */
export async function promptAndWait(
  path: string,
  options: ClientOptions,
  message: string,
  { signal, onEvent, ...fields }: PromptAndWaitOptions = {},
): Promise<FinishedTurn> {
  const post = (body: object): Promise<unknown> => requestJson("POST", path, options, { body });
  // If this fails, the stream does too.
  const stop = (): void => void post({ type: "abort" }).catch(() => undefined);
  // `randomUUID` is not there on a page that came over plain HTTP.
  const requestId = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const dropped = new AbortController();
  const events = followEvents(
    `${path}/events`,
    { ...options, onDisconnect: () => dropped.abort() },
    dropped.signal,
  );
  try {
    if ((await events.next()).done)
      throw new OffshootError(
        "UNREACHABLE",
        "Could not reach Offshoot, so the prompt was not sent. Is its server running?",
      );
    if (signal?.aborted) throw new OffshootError("CANCELLED", "It was stopped before the prompt was sent.");
    await post({ ...fields, type: "prompt", message, requestId });
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);

    for await (const received of events) {
      onEvent?.(received);
      const event = received as SessionEvent;
      if (event.type === "resync") break;
      if (event.type !== "prompt_done" || event.requestId !== requestId) continue;
      const { status, text = "", leafId, code = "TURN_FAILED", error = "The turn failed." } = event;
      if (status === "failed") throw new OffshootError(code, error);
      return { status, text, leafId, ...(event.refused && { refused: event.refused }) };
    }
    throw new OffshootError(
      "UNREACHABLE",
      "The session's events were lost, and the turn may still be running. Read the session to see how it ends.",
    );
  } finally {
    signal?.removeEventListener("abort", stop);
    await events.return(undefined);
  }
}
