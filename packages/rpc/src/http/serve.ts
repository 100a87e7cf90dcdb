import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { getRequestListener } from "@hono/node-server";
import { DEFAULT_PORT } from "@offshoot/client/internal";
import { OffshootError } from "@offshoot/session-format";
import { SessionStore } from "@offshoot/session-manager";
import { type App, type AppOptions, createApp } from "./app.ts";
import { LOOPBACK_NAMES } from "./guard.ts";
import { asksForStreamSocket, StreamSockets } from "./stream-sockets.ts";
import { loadToken } from "./token.ts";

/** How long the last replies and events get to reach their clients. */
const CLOSING_GRACE_MS = 1000;

export interface ServeOptions extends Partial<AppOptions> {
  /** 0 takes any free one. */
  port?: number;
  /** 127.0.0.1 by default. The server speaks plain HTTP, so reach it from elsewhere through a tunnel. */
  host?: string;
}

export interface RunningServer {
  url: string;
  /** Opening this signs a browser in. */
  signInUrl: string;
  token: string | null;
  close(): Promise<void>;
}

export async function serve({
  port = DEFAULT_PORT,
  host = "127.0.0.1",
  store = new SessionStore(),
  ...options
}: ServeOptions = {}): Promise<RunningServer> {
  const name = inUrl(host);
  if (options.token === null && !LOOPBACK_NAMES.includes(name)) {
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `Without a token the server listens on loopback only, and ${host} is not that.`,
    );
  }
  const token = options.token === undefined ? loadToken(store.home) : options.token;
  const listensOnAll = host === "0.0.0.0" || host === "::";
  const ownAddresses = listensOnAll
    ? Object.values(networkInterfaces()).flatMap((all = []) => all.map(({ address }) => inUrl(address)))
    : [name];
  const allowedHosts = [...ownAddresses, ...(options.allowedHosts ?? [])];

  // The port first: an app starts work on the store, and closing it would stop the sessions of a shared registry.
  const server = await listen(port, host);
  let app: App;
  try {
    app = createApp({ ...options, store, token, allowedHosts });
  } catch (error) {
    await once(server.close(), "close");
    throw error;
  }
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const sockets = new StreamSockets(app);
  // Before 22.21, Node would hand over every request that offers another protocol. Pages then do without sockets.
  if (Object.hasOwn(server, "shouldUpgradeCallback"))
    server.on("upgrade", (...handshake) => sockets.accept(...handshake));

  const address = server.address();
  const url = `http://${listensOnAll ? "127.0.0.1" : name}:${typeof address === "object" ? address?.port : port}`;

  let closed: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    const stopped = once(server.close(), "close");
    await app.close();
    const idle = setInterval(() => server.closeIdleConnections(), 10);
    const stragglers = setTimeout(() => {
      server.closeAllConnections();
      sockets.closeAll();
    }, CLOSING_GRACE_MS);
    await stopped;
    clearInterval(idle);
    clearTimeout(stragglers);
  };
  return {
    url,
    signInUrl: token === null ? `${url}/` : `${url}/?token=${encodeURIComponent(token)}`,
    token,
    close: () => (closed ??= close()),
  };
}

async function listen(port: number, host: string): Promise<Server> {
  const server = createServer({ shouldUpgradeCallback: asksForStreamSocket });
  try {
    await once(server.listen(port, host), "listening");
    return server;
  } catch (cause) {
    throw new OffshootError(
      "IO_ERROR",
      `Could not listen on ${inUrl(host)}:${port} (${cause}). Choose another port or host.`,
      { cause },
    );
  }
}

function inUrl(host: string): string {
  return isIPv6(host) ? `[${host}]` : host.toLowerCase();
}
