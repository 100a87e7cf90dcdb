import { once } from "node:events";
import type { Writable } from "node:stream";
import type { Ordering } from "@offshoot/client/internal";
import pLimit from "p-limit";
import * as z from "zod";
import { describeError } from "./describe-error.ts";
import { pi } from "./operations/compat/pi.ts";
import { connectionCommands } from "./operations/compat/pi-connection.ts";
import { type AnyOperation, perform } from "./operations/perform.ts";
import { OPERATIONS, operationFor } from "./operations/table.ts";
import { turns } from "./operations/turns.ts";
import { parseJson, parseWith, requestTooLarge } from "./parse.ts";
import type { SessionService } from "./sessions/service.ts";

const envelopeSchema = z.looseObject({
  id: z.unknown().optional(),
  type: z.string().optional(),
  cmd: z.string().optional(),
});
const ignore = (): void => undefined;
const CONNECTION_COMMANDS = Object.values(connectionCommands);

/** What the first session, and each new one, starts with. */
interface StartSettings {
  model?: string;
  thinkingLevel?: string;
}

/** One client of the JSONL protocol, and the session that it is on. */
export class StdioConnection {
  readonly #service: SessionService;
  readonly #output: Writable;
  readonly #cwd: string;
  readonly #persists: boolean;
  /** The sessions that an extension has left. Their events still come, since its command ends there. */
  readonly #left = new Map<string, AbortController>();
  /** Those of them that this connection made. */
  readonly #madeAndLeft: string[] = [];
  #startSettings: StartSettings = {};
  #sessionId = "";
  /** Whether this connection made the current session, which is then not kept if it stays empty. */
  #madeHere = false;
  #inputEnded = false;
  #forwarding: Promise<void> = Promise.resolve();
  #stopForwarding = new AbortController();
  #aborting = new AbortController();
  readonly #starts = pLimit(1);
  /** The commands that a change of session waits for. */
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(service: SessionService, output: Writable, cwd: string, persists: boolean) {
    this.#service = service;
    this.#output = output;
    this.#cwd = cwd;
    this.#persists = persists;
    service.onSwitch = (fromId, toId) => this.#followExtension(fromId, toId);
  }

  async open(session: string | undefined, settings: StartSettings): Promise<void> {
    this.#startSettings = settings;
    await this.#switchTo(session === undefined ? undefined : this.#idOf(session));
    await this.#applyStartSettings();
  }

  async #applyStartSettings(): Promise<void> {
    const { model, thinkingLevel } = this.#startSettings;
    if (model !== undefined)
      await this.#service.withRuntime(this.#sessionId, (runtime) => runtime.setModel(model));
    if (thinkingLevel !== undefined)
      await this.#service.withRuntime(this.#sessionId, (runtime) => runtime.setThinkingLevel(thinkingLevel));
  }

  /** @param line Undefined for one that was too long. */
  async handle(line: string | undefined): Promise<void> {
    let head: { id?: unknown; type: "response"; command: string } = { type: "response", command: "parse" };
    try {
      if (line === undefined) throw requestTooLarge();
      const request = parseWith(envelopeSchema, parseJson(line), "command");
      const command = request.type ?? request.cmd ?? "";
      head = { id: request.id, type: "response", command };
      const own = CONNECTION_COMMANDS.find(({ name }) => name === command);
      const data = await (own
        ? this.#runOwn(own, request)
        : this.#run(operationFor(request, OPERATIONS), request));
      if (command !== "extension_ui_response") this.#write(JSON.stringify({ ...head, success: true, data }));
    } catch (error) {
      this.#write(JSON.stringify({ ...head, success: false, ...describeError(error) }));
    }
  }

  /** Nobody can answer an extension's questions any more, and a reply may be waiting on one. */
  noteInputEnded(): void {
    this.#inputEnded = true;
    const runtime = this.#service.registry.get(this.#sessionId)?.runtime;
    for (const { id } of runtime?.getState().dialogs ?? []) runtime?.answerDialog(id, { cancelled: true });
  }

  async close(): Promise<void> {
    await this.#leave();
    for (const id of this.#madeAndLeft) await this.#service.discardIfEmpty(id);
    await this.#service.close();
  }

  /** A change of session waits for the commands before it, and those after it wait for the change. */
  async #inTurn(ordering: Ordering, run: () => Promise<unknown>): Promise<unknown> {
    if (ordering === "urgent") return run();
    if (ordering === "switching") return this.#starts(() => Promise.all(this.#underWay).then(run));
    const { result } = await this.#starts(() => {
      const result = run();
      if (ordering === "queued") {
        const ended: Promise<unknown> = result.catch(ignore).then(() => this.#underWay.delete(ended));
        this.#underWay.add(ended);
      }
      // In an object, so that the queue waits for its start and not for its end.
      return { result };
    });
    return result;
  }

  #run(operation: AnyOperation, request: Record<string, unknown>): Promise<unknown> {
    if (operation === turns.abort) {
      this.#aborting.abort();
      this.#aborting = new AbortController();
    }
    // The state is to be that of the session which earlier commands lead to.
    const ordering = operation === pi.get_state ? "queued" : (operation.ordering ?? "long");
    return this.#inTurn(ordering, async () => {
      const sessionId = operation.ordering ? this.#sessionId : (request.sessionId ?? this.#sessionId);
      // pi's clients expect the default model in the state, and only a started agent knows it.
      if (operation === pi.get_state && !this.#service.registry.get(this.#sessionId)?.isBusy)
        await perform(this.#service, pi.get_available_models, { sessionId: this.#sessionId }).catch(ignore);
      const data = await perform(
        this.#service,
        operation,
        { ...request, sessionId },
        {
          signal: this.#aborting.signal,
          onProgress: (progress) =>
            this.#write(JSON.stringify({ type: "progress", command: operation.name, progress })),
        },
      );
      const { newSessionId } = Object(data);
      const isStatic = operation.name === "clone" && request.static;
      if (ordering === "switching" && newSessionId && !isStatic) await this.#switchTo(newSessionId, true);
      return data;
    });
  }

  #runOwn(command: (typeof CONNECTION_COMMANDS)[number], request: object): Promise<unknown> {
    return this.#inTurn(command.ordering, async () =>
      command.run(parseWith<object>(command.input, request, "command"), {
        service: this.#service,
        sessionId: this.#sessionId,
        cwd: this.#cwd,
        changeSession: (reference) => this.#changeSession(reference),
        signal: this.#aborting.signal,
        onProgress: ignore,
      }),
    );
  }

  async #changeSession(reference: string | undefined): Promise<{ cancelled: boolean }> {
    const id = reference === undefined ? undefined : this.#idOf(reference);
    if (!(await this.#allowsSwitch(id))) return { cancelled: true };
    await this.#switchTo(id);
    if (id === undefined) await this.#applyStartSettings();
    return { cancelled: false };
  }

  /** A session whose agent cannot start has no extension to ask, and can still be left. */
  #allowsSwitch(id: string | undefined): Promise<boolean> {
    const file = id === undefined ? undefined : this.#service.pathOf(id);
    return this.#service
      .withRuntime(this.#sessionId, (runtime) => runtime.allowsSwitch(file))
      .catch(() => true);
  }

  #followExtension(fromId: string, toId: string): void {
    if (fromId !== this.#sessionId || toId === fromId) return;
    this.#left.set(fromId, this.#stopForwarding);
    if (this.#madeHere) this.#madeAndLeft.push(fromId);
    this.#listenTo(toId, false);
  }

  #idOf(reference: string): string {
    const session = this.#service.store.open(reference);
    this.#service.noteSession(session.getSessionId(), session.getSessionFile() ?? "");
    return session.getSessionId();
  }

  /** @param forked A turn that is running in the parent is then left to finish. */
  async #switchTo(id: string | undefined, forked = false): Promise<void> {
    if (id === this.#sessionId) return;
    const next =
      id ?? (this.#persists ? this.#service.create(this.#cwd) : this.#service.createInMemory(this.#cwd));
    if (!forked) await this.#leave();
    this.#stopForwarding.abort();
    this.#listenTo(next, id === undefined);
  }

  #listenTo(id: string, madeHere: boolean): void {
    this.#left.get(id)?.abort();
    this.#left.delete(id);
    this.#stopForwarding = new AbortController();
    this.#sessionId = id;
    this.#madeHere = madeHere;
    this.#forwarding = this.#forward(id, this.#stopForwarding.signal);
  }

  async #leave(): Promise<void> {
    const id = this.#sessionId;
    await (this.#madeHere ? this.#service.discardIfEmpty(id) : this.#service.registry.release(id));
    this.#service.registry.closeChannel(id);
    await this.#forwarding;
  }

  async #forward(id: string, signal: AbortSignal): Promise<void> {
    for await (const { json } of this.#service.registry.channel(id).read(undefined, undefined, signal)) {
      this.#write(json);
      if (this.#inputEnded) this.noteInputEnded();
      if (this.#output.writableNeedDrain) await once(this.#output, "drain").catch(ignore);
    }
  }

  #write(json: string): void {
    this.#output.write(`${json}\n`);
  }
}
