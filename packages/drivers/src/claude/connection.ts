import { OffshootError } from "@offshoot/session-format";
import { AgentProcess, type StartOptions } from "../agent-process.ts";
import { JsonLines } from "../json-lines.ts";
import { askVersion, requireStarted, requireVersion, type VersionedProgram } from "../version.ts";
import { controlSchema, type Greeting, greetingSchema, type Message, messageSchema } from "./messages.ts";

const STREAMING = [
  ...["--print", "--verbose", "--input-format", "stream-json", "--output-format", "stream-json"],
  ...["--include-partial-messages", "--replay-user-messages", "--permission-prompt-tool", "stdio"],
];

export interface ClaudeListener {
  /** Undefined for a message of a kind that we do not read. */
  hear(message: Message | undefined): void;
  /** The signal aborts if Claude Code withdraws its request. */
  answer(request: unknown, signal: AbortSignal): Promise<object>;
}

/** A running Claude Code, which takes prompts and requests as JSON. */
export class ClaudeConnection {
  readonly process: AgentProcess;
  listener: ClaudeListener | undefined;
  greeting: Greeting = { account: {}, models: [] };
  readonly #lines: JsonLines;
  readonly #answering = new Map<string, AbortController>();

  private constructor(process: AgentProcess) {
    this.process = process;
    this.#lines = new JsonLines(process, (message) => this.#receive(message));
  }

  /** Throws if Claude Code is missing, too old or signed out. */
  static async start(
    program: VersionedProgram,
    { args = [], ...options }: StartOptions,
  ): Promise<ClaudeConnection> {
    // Only this event says that a turn is over, with its sub-agents and queued prompts.
    const env = { ...options.env, CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: "1" };
    const connection = new ClaudeConnection(
      new AgentProcess(program, { ...options, args: [...STREAMING, ...args], env }),
    );
    await requireStarted(program, connection.process, connection.#greet(program, options.cwd), options);
    return connection;
  }

  request(request: { subtype: string } & Record<string, unknown>): Promise<unknown> {
    return this.#lines.request((id) => ({ type: "control_request", request_id: id, request }));
  }

  sendPrompt(uuid: string, content: object[]): void {
    this.#lines.send({ type: "user", uuid, message: { role: "user", content }, parent_tool_use_id: null });
  }

  async #greet(program: VersionedProgram, cwd: string): Promise<void> {
    this.greeting = greetingSchema.parse(await this.request({ subtype: "initialize" }));
    const { claude_code_version: version, account } = this.greeting;
    if (version) requireVersion(program, version);
    else await askVersion(program, cwd);
    const { tokenSource, apiKeySource, email, apiProvider = "firstParty" } = account;
    if (tokenSource === "none" && !apiKeySource && !email && apiProvider === "firstParty")
      throw new OffshootError(
        "AGENT_SIGNED_OUT",
        "Claude Code is not signed in. Run `claude auth login`, then try again.",
      );
  }

  #receive(received: unknown): void {
    const control = controlSchema.safeParse(received).data;
    if (!control) this.listener?.hear(messageSchema.safeParse(received).data);
    else if (control.type === "control_cancel_request") this.#answering.get(control.request_id)?.abort();
    else if (control.type === "control_request") void this.#answer(control.request_id, control.request);
    else this.#lines.answer(control.response.request_id, control.response.response, control.response.error);
  }

  async #answer(id: string, request: unknown): Promise<void> {
    const withdrawn = new AbortController();
    this.#answering.set(id, withdrawn);
    const answer =
      this.listener?.answer(request, withdrawn.signal) ?? Promise.reject(new Error("Nobody is listening."));
    const outcome = await answer.then(
      (response) => ({ subtype: "success", response }),
      (error) => ({ subtype: "error", error: String(error) }),
    );
    this.#answering.delete(id);
    this.#lines.send({ type: "control_response", response: { ...outcome, request_id: id } });
  }
}
