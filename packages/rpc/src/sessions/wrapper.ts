import type { CommandType, SessionEvent } from "@offshoot/client";
import type { FieldsOf, Ordering } from "@offshoot/client/internal";
import type { Runtime } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import pLimit from "p-limit";
import type { LiveContext, LiveOperation } from "../operations/live.ts";
import type { EventChannel } from "./event-channel.ts";

type Command = { [Type in CommandType]: { type: Type; fields: FieldsOf<Type> } }[CommandType];

/**
 * One live `Runtime`, under the id that it was opened with. A fork turns the runtime into another session,
 * so the wrapper then destroys itself, and commands that were waiting are refused with `SESSION_CLOSED`
 * for the registry to send to a clean one. No command for this id ever reaches the other session.
 */
export class AgentSessionWrapper {
  readonly sessionId: string;
  /** Sends an event to the session's listeners. */
  readonly publish: (event: SessionEvent) => void;
  readonly #runtime: Runtime;
  readonly #onDestroy: (cleanedUp: Promise<void>) => void;
  readonly #commands = pLimit(1);
  #table: Promise<{ COMMANDS: Record<CommandType, LiveOperation> }> | undefined;
  #commandsInFlight = 0;
  #cleanedUp: Promise<void> | undefined;
  #lastUsed = Date.now();

  constructor(runtime: Runtime, channel: EventChannel, onDestroy: (cleanedUp: Promise<void>) => void) {
    this.sessionId = runtime.sessionId;
    this.#runtime = runtime;
    this.#onDestroy = onDestroy;
    this.publish = (event) => {
      this.#lastUsed = Date.now();
      channel.publish({ ...event });
    };
    runtime.on("agent", (event) => this.publish(event));
    runtime.on("activity", (changed) => this.publish({ type: "activity", ...changed }));
    runtime.on("session_tree", (moved) => this.publish({ type: "session_tree", ...moved }));
    runtime.on("session_switched", (next) => this.publish({ type: "session_switched", ...next }));
    runtime.on("entry_saved", ({ entry }) =>
      this.publish({
        type: "entry_saved",
        entryId: entry.id,
        parentId: entry.parentId,
        entryType: entry.type,
        entryCount: runtime.session.getEntryCount(),
      }),
    );
  }

  /** Undefined once the wrapper is destroyed, or its runtime has become another session. */
  get runtime(): Runtime | undefined {
    return !this.#cleanedUp && this.#runtime.sessionId === this.sessionId ? this.#runtime : undefined;
  }

  get isBusy(): boolean {
    return this.#commandsInFlight > 0 || this.#runtime.activity !== "idle";
  }

  get idleMs(): number {
    return this.isBusy ? 0 : Date.now() - this.#lastUsed;
  }

  /** Runs a command whose fields have been checked. */
  execute({ type, fields }: Command, noteSession: LiveContext["noteSession"]): Promise<unknown> {
    const unwatched = { signal: new AbortController().signal, onProgress: () => undefined };
    return this.#asCommand(type, async (runtime, commands) =>
      commands[type].run(fields, { runtime, publish: this.publish, noteSession, ...unwatched }),
    );
  }

  /** Gives `work` the runtime, in the turn that a command of this type would have. */
  use<Result>(work: (runtime: Runtime) => Promise<Result>, type?: CommandType): Promise<Result> {
    return this.#asCommand(type, (runtime) => work(runtime));
  }

  /** The table is imported only here, since the CLI has its one command at hand and starts sooner without the rest. */
  async #asCommand<Result>(
    type: CommandType | undefined,
    work: (runtime: Runtime, commands: Record<CommandType, LiveOperation>) => Promise<Result>,
  ): Promise<Result> {
    this.#commandsInFlight++;
    this.#table ??= import("../operations/commands.ts");
    const { COMMANDS } = await this.#table.finally(() => this.#commandsInFlight--);
    return this.inTurn(type ? COMMANDS[type].ordering : "queued", (runtime) => work(runtime, COMMANDS));
  }

  /** Gives `work` the runtime, in its turn among the commands. */
  async inTurn<Result>(ordering: Ordering, work: (runtime: Runtime) => Promise<Result>): Promise<Result> {
    const isUrgent = ordering === "urgent";
    const run = async (): Promise<Result> => {
      const { runtime } = this;
      if (!runtime)
        throw new OffshootError(
          "SESSION_CLOSED",
          "The session was closed before this command ran. Send it again.",
        );
      try {
        return await work(runtime);
      } finally {
        if (!this.runtime && !isUrgent) this.destroy();
      }
    };

    this.#commandsInFlight++;
    try {
      if (isUrgent && this.runtime) return await run();
      if (ordering !== "long") return await this.#commands(run);
      // In an object, so that the queue waits for its start and not for its end.
      const { result } = await this.#commands(() => ({ result: run() }));
      return await result;
    } finally {
      this.#commandsInFlight--;
      this.#lastUsed = Date.now();
    }
  }

  /** Leaves the registry at once, then shuts the runtime down. Calling it again does nothing. */
  destroy(): void {
    if (this.#cleanedUp) return;
    // Begun a moment later, so that no listener of the runtime finds the wrapper still registered.
    this.#cleanedUp = Promise.resolve().then(() => this.#runtime.shutdown());
    this.#onDestroy(
      this.#cleanedUp.catch((error) =>
        this.publish({ type: "warning", message: `The session did not close cleanly: ${error}` }),
      ),
    );
  }

  /** Keeps queued prompts as unsent, destroys the wrapper, and resolves when the lock is free. Always the same promise. */
  shutdown(): Promise<void> {
    this.#runtime.suspendQueue();
    this.destroy();
    return this.#cleanedUp ?? Promise.resolve();
  }
}
