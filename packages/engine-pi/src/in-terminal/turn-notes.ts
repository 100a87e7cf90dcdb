import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { TurnNoteWriter } from "@offshoot/session-files/internal";
import { contentText } from "@offshoot/session-format";
import { SessionStore } from "@offshoot/session-manager";
import { ownFile } from "./session.ts";

type Outcome = Parameters<TurnNoteWriter["write"]>[0];

const STOPPED: Outcome = { agent: "pi", state: "stopped" };

/** Lets the app see that a turn in pi's own terminal is running, and how it ended. */
export function noteTurns(pi: ExtensionAPI): void {
  let writer: TurnNoteWriter | undefined;
  let outcome = STOPPED;
  pi.on("agent_start", (_, context) => {
    if (writer || !ownFile(context)) return;
    writer = new TurnNoteWriter(new SessionStore().home, context.sessionManager.getSessionId());
    writer.write({ agent: "pi", state: "running" });
  });
  pi.on("message_end", ({ message }) => {
    if (message.role !== "assistant") return;
    const { stopReason, errorMessage, content } = message;
    if (stopReason === "error") outcome = { agent: "pi", state: "failed", detail: errorMessage };
    else if (stopReason === "aborted" || stopReason === "toolUse") outcome = STOPPED;
    else outcome = { agent: "pi", state: "finished", detail: contentText(content) };
  });
  const end = (): void => {
    writer?.write(outcome);
    [writer, outcome] = [undefined, STOPPED];
  };
  pi.on("agent_settled", end);
  pi.on("session_shutdown", end);
}
