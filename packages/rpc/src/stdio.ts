import { once } from "node:events";
import { addAbortSignal, type Readable, type Writable } from "node:stream";
import { readLines } from "@offshoot/client/internal";
import { MAX_REQUEST_BYTES } from "./parse.ts";
import { SessionRegistry } from "./sessions/registry.ts";
import { type ServiceOptions, SessionService } from "./sessions/service.ts";
import { StdioConnection } from "./stdio-connection.ts";

export interface StdioOptions extends ServiceOptions {
  input: Readable;
  output: Writable;
  /** A path, id or name. Without one, a new session starts in `cwd`. */
  session?: string;
  cwd?: string;
  /** As the runtime's `setModel` takes it. */
  model?: string;
  /** The level to start with. */
  thinkingLevel?: string;
  /** False keeps new sessions in memory, so that they leave no file and no checkpoint. */
  persist?: boolean;
  /** Ends the connection without waiting for the input to end. */
  signal?: AbortSignal;
}

/** Speaks pi's JSONL protocol until the input ends, then shuts the session down. The connection follows a fork. */
export async function serveStdio(options: StdioOptions): Promise<void> {
  const service = new SessionService({
    registry: new SessionRegistry({ idleMs: Number.POSITIVE_INFINITY }),
    ...options,
  });
  const connection = new StdioConnection(
    service,
    options.output,
    options.cwd ?? process.cwd(),
    options.persist ?? true,
  );
  const { input, signal, session, model, thinkingLevel } = options;
  const replies = new Set<Promise<void>>();
  try {
    await connection.open(session, { model, thinkingLevel });
    for await (const line of readLines(signal ? addAbortSignal(signal, input) : input, MAX_REQUEST_BYTES)) {
      if (line?.trim() === "") continue;
      const reply = connection.handle(line).finally(() => replies.delete(reply));
      replies.add(reply);
      // A client that does not read its replies is not read from either.
      if (options.output.writableNeedDrain) await once(options.output, "drain", { signal });
    }
    connection.noteInputEnded();
    await Promise.race([Promise.all(replies), ...(signal ? [once(signal, "abort")] : [])]);
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await connection.close();
  }
}
