import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Writable } from "node:stream";
import { exportBranch } from "@offshoot/interop";
import { OffshootError } from "@offshoot/session-format";
import pLimit from "p-limit";
import * as z from "zod";
import { LONG_RUNNING, URGENT } from "./commands/handlers.ts";
import { parseCommand } from "./commands/schemas.ts";
import { describeError } from "./describe-error.ts";
import { OPERATIONS } from "./operations/table.ts";
import { parseJson, parseWith, requestTooLarge } from "./parse.ts";
import type { SessionService } from "./sessions/service.ts";

const envelopeSchema = z.looseObject({
  id: z.unknown().optional(),
  type: z.string().optional(),
  cmd: z.string().optional(),
});
const ignore = (): void => undefined;
const switchSchema = z.object({ sessionPath: z.string() });
const exportSchema = z.object({ outputPath: z.string().optional() });
const CHANGES_SESSION = ["fork", "fork_branch", "clone", "new_session", "switch_session"];

/** What the first session, and each new one, starts with. */
interface StartSettings {
  model?: string;
  thinkingLevel?: string;
}

/** One client of the JSONL protocol, and the session that it is on. */
export class Connection {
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
      const data = await this.#inTurn(command, () => this.#run(command, request));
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
  async #inTurn(command: string, run: () => Promise<unknown>): Promise<unknown> {
    const isIn = (types: readonly string[]): boolean => types.includes(command);
    // These may be what an earlier command is waiting for.
    if (isIn(URGENT) && command !== "get_state") return run();
    if (isIn(CHANGES_SESSION)) return this.#starts(() => Promise.all(this.#underWay).then(run));
    const { result } = await this.#starts(() => {
      const result = run();
      if (!isIn(LONG_RUNNING) && !OPERATIONS.has(command)) {
        const ended: Promise<unknown> = result.catch(ignore).then(() => this.#underWay.delete(ended));
        this.#underWay.add(ended);
      }
      // In an object, so that the queue waits for its start and not for its end.
      return { result };
    });
    return result;
  }

  async #run(type: string, request: object): Promise<unknown> {
    if (type === "new_session" || type === "switch_session") {
      const id =
        type === "new_session"
          ? undefined
          : this.#idOf(parseWith(switchSchema, request, "command").sessionPath);
      if (!(await this.#allowsSwitch(id))) return { cancelled: true };
      await this.#switchTo(id);
      if (id === undefined) await this.#applyStartSettings();
      return { cancelled: false };
    }
    if (type === "export_html") {
      const { text, fileName } = await exportBranch(await this.#service.read(this.#sessionId), {
        format: "html",
      });
      const path = resolve(this.#cwd, parseWith(exportSchema, request, "command").outputPath ?? fileName);
      await writeFile(path, text).catch((cause) => {
        throw new OffshootError("IO_ERROR", `Could not write ${path} (${cause}). Give another outputPath.`, {
          cause,
        });
      });
      return { path };
    }
    const operation = OPERATIONS.get(type);
    if (operation) {
      return operation.run(request, {
        service: this.#service,
        id: Object(request).sessionId ?? this.#sessionId,
        signal: this.#aborting.signal,
        progress: (progress) => this.#write(JSON.stringify({ type: "progress", command: type, progress })),
      });
    }
    if (type === "abort") {
      this.#aborting.abort();
      this.#aborting = new AbortController();
    }
    const command = parseCommand(request);
    // pi's clients expect the default model in the state, and only a started agent knows it.
    if (command.type === "get_state" && !this.#service.registry.get(this.#sessionId)?.isBusy) {
      await this.#service
        .execute(this.#sessionId, { type: "get_available_models", fields: {} })
        .catch(ignore);
    }
    const data = await this.#service.execute(this.#sessionId, command);
    const { newSessionId } = Object(data);
    if (typeof newSessionId === "string" && !(command.type === "clone" && command.fields.static))
      await this.#switchTo(newSessionId, true);
    return data;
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
