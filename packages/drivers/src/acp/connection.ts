import { stripVTControlCharacters } from "node:util";
import {
  type AgentRequestMethod,
  type AgentRequestParamsByMethod,
  type AnyMessage,
  type ClientConnection,
  client,
  PROTOCOL_VERSION,
  RequestError,
  type RequestPermissionOutcome,
  type RequestPermissionRequest,
  type SessionNotification,
  type Stream,
} from "@agentclientprotocol/sdk/unstable";
import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import { AgentProcess, type StartOptions } from "../agent-process.ts";
import { JsonLines } from "../json-lines.ts";
import type { NamedProgram } from "../program.ts";
import { notSpoken, otherVersion, refusal } from "./failures.ts";
import { type Greeting, greetingSchema } from "./messages.ts";

export interface AcpListener {
  hear(notification: SessionNotification): void;
  /** The signal aborts if the agent withdraws its request. */
  permit(request: RequestPermissionRequest, signal: AbortSignal): Promise<RequestPermissionOutcome>;
}

/** A running agent. It is offered no files and no terminals of ours, so it works with its own tools. */
export class AcpConnection {
  readonly title: string;
  readonly process: AgentProcess;
  /** Until there is one, all that the agent says is dropped, as the replay of a session that it loads should be. */
  listener: AcpListener | undefined;
  #greeting: Greeting = greetingSchema.parse({ protocolVersion: PROTOCOL_VERSION });
  readonly #peer: ClientConnection;

  private constructor(title: string, process: AgentProcess) {
    this.title = title;
    this.process = process;
    this.#peer = client({ name: "offshoot" })
      .onNotification("session/update", ({ params }) => this.listener?.hear(params))
      .onRequest("session/request_permission", async ({ params, signal }) => ({
        outcome: (await this.listener?.permit(params, signal)) ?? { outcome: "cancelled" },
      }))
      .connect(streamOf(process));
  }

  /** Throws if the program is missing, or does not speak our version of the protocol. */
  static async start(program: NamedProgram, options: StartOptions): Promise<AcpConnection> {
    const connection = new AcpConnection(program.title, new AgentProcess(program, options));
    let printed = "";
    connection.process.stdout.once("data", (chunk) => {
      printed = stripVTControlCharacters(String(chunk));
    });
    try {
      await connection.process.starting(connection.#greet());
    } catch (error) {
      throw error instanceof OffshootError && error.code === "ENGINE_FAILED"
        ? notSpoken(error, printed)
        : error;
    }
    return connection;
  }

  get can(): Greeting["agentCapabilities"] {
    return this.#greeting.agentCapabilities;
  }

  async request<Method extends AgentRequestMethod, Answer>(
    method: Method,
    params: AgentRequestParamsByMethod[Method],
    schema: z.ZodType<Answer>,
  ): Promise<Answer> {
    const answer = await this.#peer.agent.request(method, params).catch(async (error: unknown) => {
      if (error instanceof RequestError) throw refusal(this.title, error, this.#greeting.authMethods);
      await this.process.close({ wasCutShort: true });
      throw await this.process.ended;
    });
    const { data, error: cause } = schema.safeParse(answer);
    if (!cause) return data;
    throw new OffshootError("ENGINE_FAILED", `${this.title} gave an answer to ${method} that is not valid.`, {
      cause,
    });
  }

  async cancel(sessionId: string): Promise<void> {
    await this.#peer.agent.notify("session/cancel", { sessionId });
  }

  /** Has the agent forget a session that was never used, as far as it can. */
  async discard(sessionId: string): Promise<void> {
    for (const step of ["close", "delete"] as const) {
      if (!this.can.sessionCapabilities[step]) continue;
      const answer = this.request(`session/${step}`, { sessionId }, z.unknown());
      await this.process.inTime(answer).catch(() => undefined);
    }
  }

  async #greet(): Promise<void> {
    const request = {
      protocolVersion: PROTOCOL_VERSION,
      clientInfo: { name: "offshoot", title: "Offshoot", version: "1" },
      // Without these, an agent tells of such things in the words of its reply.
      clientCapabilities: { session: { notices: {}, compaction: {} } },
    };
    this.#greeting = await this.request("initialize", request, greetingSchema);
    const { protocolVersion } = this.#greeting;
    if (protocolVersion !== PROTOCOL_VERSION) throw otherVersion(this.title, protocolVersion);
  }
}

/** The SDK's own framing answers each line that is not JSON, which a program that is no such agent may take for prompts. */
function streamOf(process: AgentProcess): Stream {
  const incoming = new TransformStream<AnyMessage, AnyMessage>();
  const writer = incoming.writable.getWriter();
  const lines = new JsonLines(process, (message) => {
    if (Object(message).jsonrpc === "2.0") writer.write(message as AnyMessage).catch(() => undefined);
  });
  process.ended.then(() => writer.close()).catch(() => undefined);
  return {
    readable: incoming.readable,
    writable: new WritableStream({ write: (message) => lines.send(message) }),
  };
}
