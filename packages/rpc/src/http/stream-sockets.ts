// The event streams over WebSockets, of which a browser allows far more than of requests.
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { WebSocket, WebSocketServer } from "ws";
import type { App } from "./app.ts";

const STREAM_PATH = /^\/api\/(agent\/[^/?]+\/)?events(\?|$)/;
/** A client has nothing to say. This leaves room for the reason that it closes with. */
const LONGEST_MESSAGE_BYTES = 125;

/** Any other request is answered as usual, even if it offers to change protocol. */
export function asksForStreamSocket({ method, url = "", headers }: IncomingMessage): boolean {
  return method === "GET" && headers.upgrade?.toLowerCase() === "websocket" && STREAM_PATH.test(url);
}

/** Puts each handshake to the app as a plain request, so that it meets the same guards, and relays the stream. */
export class StreamSockets {
  readonly #app: App;
  readonly #connections = new Set<Duplex>();
  #server: Promise<WebSocketServer> | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  accept(request: IncomingMessage, connection: Duplex, head: Buffer): void {
    this.#connections.add(connection);
    connection.on("error", () => connection.destroy());
    connection.once("close", () => this.#connections.delete(connection));
    this.#answer(request, connection, head).catch(() => connection.destroy());
  }

  /** An HTTP server does not close connections that it has handed over. */
  closeAll(): void {
    for (const connection of this.#connections) connection.destroy();
  }

  async #answer(request: IncomingMessage, connection: Duplex, head: Buffer): Promise<void> {
    this.#server ??= import("ws").then(
      (ws) => new ws.WebSocketServer({ noServer: true, maxPayload: LONGEST_MESSAGE_BYTES }),
    );
    const server = await this.#server;
    const { status, body } = await this.#app.fetch(asPlainRequest(request));
    if (status !== 200 || !body) {
      connection.end(`HTTP/1.1 ${status} Refused\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`, () =>
        connection.destroy(),
      );
      return;
    }
    const reader = body.getReader();
    const leave = (): void => void reader.cancel().catch(() => undefined);
    if (connection.destroyed) return leave();
    connection.once("close", leave);
    server.handleUpgrade(request, connection, head, (socket) => {
      socket.on("error", () => socket.terminate());
      relay(reader, socket).catch(() => socket.terminate());
    });
  }
}

/** A browser cannot set a socket's headers, so the last event's id comes in the query. */
function asPlainRequest({ url = "", headersDistinct }: IncomingMessage): Request {
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(headersDistinct))
    for (const value of values) headers.append(name, value);
  const address = new URL(url, `http://${headers.get("host")}`);
  const lastId = address.searchParams.get("lastEventId");
  if (lastId) headers.set("last-event-id", lastId);
  return new Request(address, { headers });
}

/** Reads on only once the last part has been written, so a slow client costs no memory. */
async function relay(reader: ReadableStreamDefaultReader<Uint8Array>, socket: WebSocket): Promise<void> {
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const { value } = next;
    await new Promise<void>((resolve, reject) =>
      socket.send(value, (error) => (error ? reject(error) : resolve())),
    );
  }
  socket.close();
}
