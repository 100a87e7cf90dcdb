import { once } from "node:events";
import { createPiEngine } from "@offshoot/engine-pi";
import { serve, serveStdio } from "@offshoot/rpc";
import { printNotes, printResult, reserveOutput, resultStream } from "../terminal/output.ts";
import { style } from "../terminal/style.ts";
import { type AgentOptions, modelOf, openStore, warnOfProblems } from "./context.ts";
import { stopSignal } from "./signals.ts";

export async function serveHttp(
  options: AgentOptions & { port?: number; host?: string; auth: boolean },
): Promise<void> {
  const store = openStore(options);
  // A first index is made now, with progress, and not while a request waits.
  warnOfProblems(store.list().problems);
  const stopping = stopSignal();
  const engine = createPiEngine({ trustProject: options.trust });
  const server = await serve({
    store,
    engine,
    port: options.port,
    host: options.host,
    token: options.auth ? undefined : null,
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

export async function serveRpc(options: AgentOptions & { session?: string }): Promise<void> {
  reserveOutput();
  await serveStdio({
    input: process.stdin,
    output: resultStream(),
    store: openStore(options),
    engine: createPiEngine({ trustProject: options.trust }),
    session: options.session,
    model: modelOf(options),
    signal: stopSignal(),
  });
}
