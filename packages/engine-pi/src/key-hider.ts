// Providers quote a key that they refuse, and JSON.parse quotes the file that it cannot read. Neither may reach a page, a session or a log.
import { join } from "node:path";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { readJson } from "@offshoot/disk";
import * as z from "zod";

/** Anything shorter is a stand-in such as "ollama", which is also a word of ordinary messages. */
const SHORTEST_KEY = 8;
const QUOTED_JSON = /Unexpected token .*? is not valid JSON|"[^\n]*" is not valid JSON/gs;

const storedSchema = z.record(z.string(), z.record(z.string(), z.unknown()).catch({}));

/** Takes the keys that it knows of out of messages. */
export class KeyHider {
  readonly #agentDir: string;
  readonly #keys = new Set<string>();

  constructor(agentDir: string) {
    this.#agentDir = agentDir;
  }

  add(key: unknown): void {
    if (typeof key === "string" && key.length >= SHORTEST_KEY) this.#keys.add(key);
  }

  hide(message: string): string {
    const stored = readJson(join(this.#agentDir, "auth.json"), storedSchema) ?? {};
    for (const { key, access, refresh } of Object.values(stored))
      for (const each of [key, access, refresh]) this.add(each);
    return [...this.#keys]
      .sort((a, b) => b.length - a.length)
      .reduce((text, key) => text.replaceAll(key, "[key]"), message)
      .replace(QUOTED_JSON, "It is not valid JSON");
  }

  /** Learns each key that a request is sent with, wherever it came from, and hides them all in the request's error. */
  guard(models: ModelRuntime): void {
    const getAuth = models.getAuth.bind(models) as (...given: unknown[]) => ReturnType<typeof models.getAuth>;
    models.getAuth = async (...given: unknown[]) => {
      const found = await getAuth(...given);
      this.add(found?.auth.apiKey);
      for (const [name, value] of Object.entries(found?.auth.headers ?? {}))
        if (/auth|key|token|secret/i.test(name)) this.add(value?.replace(/^(Bearer|Basic) /i, ""));
      return found;
    };
    const streamSimple = models.streamSimple.bind(models);
    models.streamSimple = (...given) => {
      const stream = streamSimple(...given);
      // This is the first to wait for the reply, so nobody reads it before it is changed.
      void stream.result().then((reply) => {
        if (reply.errorMessage) reply.errorMessage = this.hide(reply.errorMessage);
      });
      return stream;
    };
  }
}
