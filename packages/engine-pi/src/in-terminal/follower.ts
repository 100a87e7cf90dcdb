import type {
  ExtensionAPI,
  ExtensionCommandContext,
  ExtensionContext,
  InputEvent,
  InputEventResult,
  SessionManager as PiSessionManager,
} from "@earendil-works/pi-coding-agent";
import {
  goingsBack,
  Mailbox,
  type PendingMove,
  pendingMove,
  pendingNote,
} from "@offshoot/session-files/internal";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { type SessionManager, SessionStore } from "@offshoot/session-manager";
import { ownFile, printable, readSession, reporting } from "./session.ts";

/** Only a command may move pi's cursor, so other code has pi run this one, with a task to do. */
export const TASK_COMMAND = "/rewind --task";

const MOVED = "Another program has rewound this session, or undone a rewind. To see which: !offshoot log";

type Task = (context: ExtensionCommandContext) => Promise<void>;

/**
 * Keeps a live pi in step with the operation log. pi would not see entries that others add to its file, so they leave
 * the moves of rewinds, and the notes of restores, for this to write through pi.
 */
export class OperationFollower {
  /** Whether pi's cursor is being moved by us, and not by the user. */
  isMoving = false;
  readonly #pi: ExtensionAPI;
  readonly #pauses = new Set<object>();
  readonly #tasks: Task[] = [];
  #catchingUp: Promise<unknown> = Promise.resolve();
  #leave: (() => void) | undefined;

  constructor(pi: ExtensionAPI) {
    this.#pi = pi;
    pi.on("session_start", (_, context) => this.#attend(context));
    pi.on("session_shutdown", () => this.leave());
    pi.on("input", (event, context) => this.#holdPrompt(event, context));
    pi.on("before_agent_start", (_, context) =>
      reporting(context, () => this.#tell(context)).then(() => undefined),
    );
  }

  /** Holds back all writing, as while a command runs. Returns a function that ends that. */
  pause(): () => void {
    const pause = {};
    this.#pauses.add(pause);
    return () => this.#pauses.delete(pause);
  }

  /** Lets other programs write the session again. */
  leave(): void {
    this.#leave?.();
    this.#leave = undefined;
  }

  /**
   * Makes the move and writes the note that are due. Never throws.
   * @param report What to say after a move, which clears pi's screen.
   */
  catchUp(context: ExtensionContext, report: string = MOVED): Promise<void> {
    const done = this.#catchingUp.then(() =>
      this.#leave ? reporting(context, () => this.#catchUp(context, report)) : undefined,
    );
    this.#catchingUp = done;
    return done;
  }

  /** Runs a task with the powers of a command. */
  asCommand(task: Task): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#tasks.push((context) => task(context).then(resolve, reject));
      this.#pi.sendUserMessage(TASK_COMMAND, { expandPromptTemplates: true });
    });
  }

  async runTask(context: ExtensionCommandContext): Promise<void> {
    await this.#tasks.shift()?.(context);
  }

  #attend(context: ExtensionContext): void {
    this.leave();
    if (!ownFile(context)) return;
    const mailbox = new Mailbox(new SessionStore().home, context.sessionManager.getSessionId());
    const [release, stopWatching] = [
      mailbox.attend(),
      mailbox.watch(() => {
        if (this.#pauses.size > 0 || !context.isIdle()) return;
        mailbox.clear();
        void this.catchUp(context);
      }),
    ];
    this.#leave = () => {
      stopWatching();
      release();
    };
    // A rewind may have been killed, or left for a pi that has ended. It is made once pi has finished starting.
    if (this.#operated(context)) mailbox.post();
  }

  /** The session, if it has had an operation at all. Most have not, and are not opened. */
  #operated(context: ExtensionContext): SessionManager | undefined {
    try {
      const operations = goingsBack(new SessionStore(), context.sessionManager.getSessionId(), context.cwd);
      return operations.length > 0 ? readSession(context) : undefined;
    } catch (error) {
      context.ui.notify(`Offshoot cannot follow restores and rewinds here: ${error}`, "warning");
      return undefined;
    }
  }

  async #catchUp(context: ExtensionContext, report: string): Promise<void> {
    const session = this.#operated(context);
    const move = session && pendingMove(session, new SessionStore());
    if (session && move) await this.asCommand((command) => this.#move(command, session, move, report));
    await this.#tell(context);
  }

  /** pi cannot move while it takes in a prompt, so one that would land on the branch being left goes back to the editor. */
  #holdPrompt({ text, source }: InputEvent, context: ExtensionContext): InputEventResult {
    const session = source !== "extension" && context.isIdle() && ownFile(context) && this.#operated(context);
    if (!session || !pendingMove(session, new SessionStore())) return { action: "continue" };
    context.ui.setEditorText(text);
    context.ui.notify(
      "The session has just been rewound, so your prompt was not sent. Send it again.",
      "warning",
    );
    return { action: "handled" };
  }

  async #move(
    context: ExtensionCommandContext,
    session: SessionManager,
    move: PendingMove,
    report: string,
  ): Promise<void> {
    // pi goes to just before a prompt or a note, and never to one. So the marker is written first, as a place to go to.
    const manager = context.sessionManager as PiSessionManager;
    const place = (id: string | null): void => (id === null ? manager.resetLeaf() : manager.branch(id));
    const left = manager.getLeafId();
    const hasMoved = left === move.to;
    place(move.to);
    this.#pi.appendEntry(move.marker.customType, move.marker.data);
    const markerId = manager.getLeafId() ?? "";
    if (hasMoved) return;
    place(left);

    this.isMoving = true;
    const { cancelled } = await context.navigateTree(markerId).finally(() => {
      this.isMoving = false;
    });
    if (cancelled) {
      // Whoever opens the file starts from its last entry.
      const { customType, data } = OWN_ENTRIES.cursor.of({});
      this.#pi.appendEntry(customType, data);
      context.ui.notify("An extension refused the move, so only the files went back.", "warning");
      return;
    }
    if (report) context.ui.notify(printable(report));
    if (move.promptId && !context.ui.getEditorText().trim())
      context.ui.setEditorText(session.tree.navigate(move.promptId).draft?.text ?? "");
  }

  async #tell(context: ExtensionContext): Promise<void> {
    const session = ownFile(context) && this.#operated(context);
    const note = session && (await pendingNote(session, new SessionStore()));
    if (note) this.#pi.sendMessage({ ...note, display: true }, { triggerTurn: false });
  }
}
