import { once } from "node:events";
import { join } from "node:path";
import { type ServeOptions, serve, serveStdio } from "@offshoot/rpc";
import {
  type AgentOptions,
  type GlobalOptions,
  modelOf,
  openStore,
  warnOfProblems,
} from "../support/context.ts";
import { openEngine } from "../support/engine.ts";
import { HOOK_SOURCES } from "../support/hook-sources.ts";
import { ownCommand } from "../support/own-command.ts";
import { stopSignal } from "../support/signals.ts";
import { keepHeapSmall } from "../support/small-heap.ts";
import { printNotes, printResult, reserveOutput, resultStream } from "../terminal/output.ts";
import { style } from "../terminal/style.ts";

/** The build copies the web app here, beside the bundle. */
const WEB_ROOT = join(import.meta.dirname, "web");

export async function serveHttp(
  options: AgentOptions & { port?: number; host?: string; auth?: boolean },
): Promise<void> {
  const store = openStore(options);
  // A first index is made now, with progress, and not while a request waits.
  warnOfProblems(store.list().problems);
  const engine = openEngine(options);
  const token = options.auth === false ? null : undefined;
  await serveUntil(stopSignal(), { store, engine, port: options.port, host: options.host, token }, options);
}

/** Serves the web app and the API, prints their address, and shuts down in order. */
export async function serveUntil(
  stopping: AbortSignal,
  serving: ServeOptions,
  options: GlobalOptions,
): Promise<void> {
  keepHeapSmall();
  const server = await serve({
    command: ownCommand(options),
    ...serving,
    webRoot: WEB_ROOT,
    hooks: HOOK_SOURCES,
  });
  printResult(options, { url: server.url, signInUrl: server.signInUrl, token: server.token }, () => [
    `Offshoot is listening on ${style.cyan(server.signInUrl)}`,
  ]);
  reserveOutput();
  printNotes(["Anyone with that address can run commands as you. Ctrl-C stops the server."]);

  if (!stopping.aborted) await once(stopping, "abort");
  await server.close();
  process.exitCode = 0;
}

export async function serveRpc(options: AgentOptions & { session?: string | false }): Promise<void> {
  reserveOutput();
  await serveStdio({
    input: process.stdin,
    output: resultStream(),
    store: openStore(options),
    engine: openEngine(options),
    hooks: HOOK_SOURCES,
    session: options.session === false ? undefined : options.session,
    persist: options.session !== false,
    thinkingLevel: options.thinking,
    model: modelOf(options),
    signal: stopSignal(),
  });
}
