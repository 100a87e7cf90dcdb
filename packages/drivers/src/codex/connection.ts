import { OffshootError } from "@offshoot/session-format";
import { AgentProcess, type StartOptions } from "../agent-process.ts";
import { JsonLines } from "../json-lines.ts";
import { requireStarted, requireVersion, type VersionedProgram } from "../version.ts";
import {
  accountSchema,
  type CodexModel,
  type Config,
  configSchema,
  envelopeSchema,
  greetingSchema,
  modelsSchema,
  type Notification,
  notificationSchema,
} from "./messages.ts";

const NO_SUCH_METHOD = -32601;

export interface CodexListener {
  /** Undefined for a notification of a kind that we do not read. */
  hear(notification: Notification | undefined): void;
  /** The signal aborts if Codex withdraws its request. */
  answer(method: string, params: unknown, signal: AbortSignal): Promise<object>;
}

/** A running `codex app-server`. */
export class CodexConnection {
  readonly process: AgentProcess;
  listener: CodexListener | undefined;
  /** The user's settings, as they apply in the folder. */
  config: Config = {};
  readonly #lines: JsonLines;
  readonly #answering = new Map<unknown, AbortController>();
  #models: Promise<CodexModel[]> | undefined;

  private constructor(process: AgentProcess) {
    this.process = process;
    this.#lines = new JsonLines(process, (message) => this.#receive(message));
  }

  /** Throws if Codex is missing, too old or signed out. */
  static async start(program: VersionedProgram, options: StartOptions): Promise<CodexConnection> {
    const connection = new CodexConnection(new AgentProcess(program, { ...options, args: ["app-server"] }));
    await requireStarted(program, connection.process, connection.#greet(program, options.cwd), options);
    return connection;
  }

  request(method: string, params: object): Promise<unknown> {
    return this.#lines.request((id) => ({ id, method, params }));
  }

  /** Codex may have to fetch these, so they are asked for only when needed. */
  models(): Promise<CodexModel[]> {
    this.#models ??= this.process
      .inTime(this.request("model/list", {}))
      .then((list) => modelsSchema.parse(list).data);
    return this.#models;
  }

  async #greet(program: VersionedProgram, cwd: string): Promise<void> {
    const clientInfo = { name: "offshoot", title: "Offshoot", version: "1" };
    requireVersion(program, greetingSchema.parse(await this.request("initialize", { clientInfo })).userAgent);
    this.#lines.send({ method: "initialized" });
    const [signIn, settings] = await Promise.all([
      this.request("account/read", {}),
      this.request("config/read", { cwd }),
    ]);
    const { account, requiresOpenaiAuth } = accountSchema.parse(signIn);
    if (requiresOpenaiAuth && !account)
      throw new OffshootError(
        "AGENT_SIGNED_OUT",
        "Codex is not signed in. Run `codex login`, then try again.",
      );
    this.config = configSchema.parse(settings).config;
  }

  #receive(received: unknown): void {
    const { id, method, params, result, error } = envelopeSchema.safeParse(received).data ?? {};
    if (method === undefined) this.#lines.answer(String(id), result, error && `Codex: ${error.message}`);
    else if (id !== undefined) void this.#answer(id, method, params);
    else if (method === "serverRequest/resolved") this.#answering.get(Object(params).requestId)?.abort();
    else this.listener?.hear(notificationSchema.safeParse(received).data);
  }

  async #answer(id: string | number, method: string, params: unknown): Promise<void> {
    const withdrawn = new AbortController();
    this.#answering.set(id, withdrawn);
    const answer =
      this.listener?.answer(method, params, withdrawn.signal) ??
      Promise.reject(new Error("Nobody is listening."));
    const outcome = await answer.then(
      (result) => ({ result }),
      (error) => ({ error: { code: NO_SUCH_METHOD, message: String(error) } }),
    );
    this.#answering.delete(id);
    this.#lines.send({ id, ...outcome });
  }
}
