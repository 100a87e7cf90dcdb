import type { Runtime } from "@offshoot/runtime";
import { EventChannel } from "./event-channel.ts";
import { AgentSessionWrapper } from "./wrapper.ts";

const DEFAULT_IDLE_MS = 10 * 60_000;
const LONGEST_SWEEP_INTERVAL_MS = 5000;

export interface RegistryOptions {
  /** A wrapper that is unused for this long is shut down, which frees its lock. Ten minutes by default. */
  idleMs?: number;
}

/** The live sessions of a process, and their event channels, which outlive wrappers. */
export class SessionRegistry {
  readonly #idleMs: number;
  readonly #wrappers = new Map<string, AgentSessionWrapper>();
  readonly #loading = new Map<string, Promise<AgentSessionWrapper>>();
  /** Wrappers that have left but may still hold their lock, or have a cursor to save. */
  readonly #closing = new Map<string, Promise<void>>();
  readonly #channels = new Map<string, EventChannel>();
  #sweeper: NodeJS.Timeout | undefined;

  constructor({ idleMs = DEFAULT_IDLE_MS }: RegistryOptions = {}) {
    this.#idleMs = idleMs;
  }

  get(id: string): AgentSessionWrapper | undefined {
    return this.#wrappers.get(id);
  }

  wrappers(): AgentSessionWrapper[] {
    return [...this.#wrappers.values()];
  }

  /** The sessions in which a turn, a shell command or a compaction is under way. */
  runningIds(): string[] {
    return this.wrappers().flatMap(({ runtime, sessionId }) =>
      runtime && runtime.activity !== "idle" ? sessionId : [],
    );
  }

  /** The session's wrapper. However many calls race, `load` runs once. */
  async acquire(id: string, load: () => Promise<Runtime>): Promise<AgentSessionWrapper> {
    const existing = this.#loading.get(id) ?? this.#wrappers.get(id);
    if (existing) return existing;
    const loading = this.#load(id, load).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  /** Shuts down the session's wrapper, if it has one, and resolves when its lock is free. */
  async release(id: string): Promise<void> {
    await this.#loading.get(id)?.catch(() => undefined);
    void this.#wrappers.get(id)?.shutdown();
    await this.#closing.get(id);
  }

  /** Resolves once a wrapper that has left has finished with the file. */
  async settled(id: string): Promise<void> {
    await this.#closing.get(id);
  }

  channel(id: string): EventChannel {
    const channel = this.#channels.get(id) ?? new EventChannel();
    channel.lastUsed = Date.now();
    this.#channels.set(id, channel);
    this.#sweeper ??= setInterval(
      () => this.#sweep(),
      Math.min(this.#idleMs, LONGEST_SWEEP_INTERVAL_MS),
    ).unref();
    return channel;
  }

  closeChannel(id: string): void {
    this.#channels.get(id)?.close();
    this.#channels.delete(id);
  }

  /** Shuts down every wrapper, then ends every event stream. The registry can be used again afterwards. */
  async shutdown(): Promise<void> {
    const ids = new Set([...this.#loading.keys(), ...this.#wrappers.keys(), ...this.#closing.keys()]);
    await Promise.all([...ids].map((id) => this.release(id)));
    for (const id of this.#channels.keys()) this.closeChannel(id);
    this.#stopSweeping();
  }

  async #load(id: string, load: () => Promise<Runtime>): Promise<AgentSessionWrapper> {
    await this.#closing.get(id);
    const wrapper = new AgentSessionWrapper(await load(), this.channel(id), (cleanedUp) => {
      this.#wrappers.delete(id);
      this.#closing.set(
        id,
        cleanedUp.finally(() => this.#closing.delete(id)),
      );
    });
    this.#wrappers.set(id, wrapper);
    return wrapper;
  }

  #sweep(): void {
    for (const wrapper of this.wrappers()) if (wrapper.idleMs >= this.#idleMs) wrapper.destroy();
    for (const [id, channel] of this.#channels) {
      channel.trim();
      const inUse =
        channel.readerCount > 0 || this.#wrappers.has(id) || this.#loading.has(id) || this.#closing.has(id);
      if (inUse) channel.lastUsed = Date.now();
      else if (Date.now() - channel.lastUsed >= Math.max(this.#idleMs, LONGEST_SWEEP_INTERVAL_MS))
        this.closeChannel(id);
    }
    if (this.#channels.size === 0) this.#stopSweeping();
  }

  #stopSweeping(): void {
    clearInterval(this.#sweeper);
    this.#sweeper = undefined;
  }
}

declare global {
  var __piSessions: SessionRegistry | undefined;
}

/** One for the process, kept on `globalThis` so that live sessions survive a development server's hot reload. */
export function defaultRegistry(): SessionRegistry {
  globalThis.__piSessions ??= new SessionRegistry();
  return globalThis.__piSessions;
}
