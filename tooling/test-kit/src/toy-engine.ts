import { randomBytes } from "node:crypto";
import { assistant, type Entry, type Json, user } from "./builders.ts";

interface Host {
  entries: Entry[];
  leafId: string | null;
  save(entry: Entry): void;
  emit(event: Json): void;
}

/**
 * An engine with no model behind it, for testing what lies above engines. It replies "re:<prompt>".
 * A prompt or a command that starts with "slow" waits for `release`.
 */
export class ToyEngine {
  readonly started: Host[] = [];
  /** The reason for each agent that was closed. */
  readonly closed: string[] = [];
  vetoesForks = false;
  release = (): void => undefined;

  async start(host: Host): Promise<Json> {
    this.started.push(host);
    const entries = new Map(host.entries.map((entry) => [entry.id, entry]));
    const queue = { steering: [], followUp: [] };
    let { leafId } = host;
    let running = Promise.resolve();
    let stop = (): void => undefined;

    const add = (fields: Json & { type: string }): string => {
      const entry = {
        ...fields,
        id: randomBytes(4).toString("hex"),
        parentId: leafId,
        timestamp: new Date().toISOString(),
      };
      entries.set(entry.id, entry);
      leafId = entry.id;
      host.save(entry);
      return entry.id;
    };
    const wait = (text: string): Promise<string> =>
      new Promise((resolve) => {
        stop = () => resolve("aborted");
        this.release = () => resolve("stop");
        if (!text.startsWith("slow")) setImmediate(this.release);
      });
    add({ type: "thinking_level_change", thinkingLevel: "off" });

    return {
      isStreaming: false,
      state: () => ({ model: null, thinkingLevel: "off", queue }),
      capabilities: () => ({ models: [], commands: [] }),
      clearQueue: () => queue,
      annotate: add,
      allowsFork: async () => !this.vetoesForks,
      close: async ({ reason }: { reason: string }) => this.closed.push(reason),
      prompt: async ({ text }: { text: string }, saved: (id: string) => void) => {
        running = wait(text).then((stopReason) => {
          add(assistant(`re:${text}`, [], { stopReason }));
          host.emit({ type: "agent_settled" });
        });
        saved(add(user(text)));
        return { disposition: "started", settled: running };
      },
      bash: async (command: string) => {
        const cancelled = (await wait(command)) === "aborted";
        add({ type: "message", message: { role: "bashExecution", command, output: "", cancelled } });
        return { output: "", cancelled, truncated: false };
      },
      abort: () => {
        stop();
        return running;
      },
      navigate: async (targetId: string) => {
        const target = entries.get(targetId);
        leafId = target && Object(target.message).role === "user" ? target.parentId : targetId;
        return { cancelled: false };
      },
    };
  }
}
