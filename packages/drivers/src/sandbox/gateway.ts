import { randomUUID } from "node:crypto";
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { pipeline } from "node:stream";
import * as z from "zod";

const METHODS = ["GET", "HEAD", "POST"];

/**
 * A confined agent's way to its model. The agent's tools can read all that the agent can, so it is given stand-ins
 * for its keys. This server, outside the sandbox, puts the real ones in the headers of each request.
 */
export class ModelGateway {
  readonly #server = http.createServer((request, response) => this.#forward(request, response));
  /** Other users of this machine can reach the port, but do not know this. */
  readonly #secretPath = `/${randomUUID()}`;
  readonly #keys = new Map<string, () => string>();
  #upstream = "";
  #headers: Record<string, string> = {};

  static async open(): Promise<ModelGateway> {
    const gateway = new ModelGateway();
    // An agent that is told this falls back from a WebSocket to plain requests.
    gateway.#server.on("upgrade", (_request, socket) =>
      socket.on("error", () => undefined).end("HTTP/1.1 426 Upgrade Required\r\nContent-Length: 0\r\n\r\n"),
    );
    await once(gateway.#server.listen(0, "127.0.0.1"), "listening");
    return gateway;
  }

  /** For the sandbox to allow. */
  get host(): string {
    return `127.0.0.1:${z.object({ port: z.number() }).parse(this.#server.address()).port}`;
  }

  /** Returns the address to give the agent in place of `upstream`. `headers` are added to each request. */
  leadTo(upstream: string, headers: Record<string, string> = {}): string {
    this.#upstream = new URL(upstream).href.replace(/\/$/, "");
    this.#headers = headers;
    return `http://${this.host}${this.#secretPath}`;
  }

  /** @param key A function is asked at each request, for a sign-in that may be renewed meanwhile. */
  standInFor(key: string | (() => string)): string {
    const standIn = `stand-in-${randomUUID()}`;
    this.#keys.set(standIn, typeof key === "string" ? () => key : key);
    return standIn;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  #forward(request: http.IncomingMessage, response: http.ServerResponse): void {
    const fail = (status: number, message: string): void => {
      if (response.headersSent) response.destroy();
      else response.writeHead(status).end(JSON.stringify({ error: { message } }));
    };
    try {
      const target = this.#targetOf(request);
      if (!target) {
        fail(404, "This is no way to the model.");
        return;
      }
      const { Agent, request: send } = target.protocol === "https:" ? https : http;
      const options = {
        method: request.method,
        headers: { ...this.#withKeys(request.headers), ...this.#headers, host: target.host },
        agent: new Agent({ proxyEnv: process.env }),
      };
      const onward = send(target, options, (answer) => {
        response.writeHead(answer.statusCode ?? 502, answer.headers);
        pipeline(answer, response, () => undefined);
      });
      onward.on("error", ({ message }) => fail(502, `${target.host} could not be reached: ${message}`));
      response.once("close", () => onward.destroy());
      request.pipe(onward);
    } catch (error) {
      fail(502, `The request could not be passed on (${Object(error).code ?? "no sign-in"}).`);
    }
  }

  #targetOf({ url = "", method = "" }: http.IncomingMessage): URL | undefined {
    if (!url.startsWith(`${this.#secretPath}/`) || !METHODS.includes(method)) return undefined;
    const target = new URL(this.#upstream + url.slice(this.#secretPath.length));
    return target.href.startsWith(`${this.#upstream}/`) ? target : undefined;
  }

  /** Only in the two headers for keys, since a server may repeat another in its answer. */
  #withKeys(headers: http.IncomingHttpHeaders): http.OutgoingHttpHeaders {
    const swapped = { ...headers };
    for (const name of ["authorization", "x-api-key"]) {
      const value = headers[name];
      if (typeof value === "string")
        swapped[name] = value.replace(/stand-in-[\w-]+/, (standIn) => this.#keys.get(standIn)?.() ?? standIn);
    }
    return swapped;
  }
}
