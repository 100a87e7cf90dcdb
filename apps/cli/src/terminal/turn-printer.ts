import type { AgentEvent } from "@offshoot/runtime";
import { callGist } from "../views/transcript.ts";
import { fit, screenWidth } from "./layout.ts";
import { printNotes, printText, warn } from "./output.ts";
import { safeLines } from "./safe-text.ts";
import { printSetUp } from "./set-up-progress.ts";
import { noteStyle } from "./style.ts";

/** The reply goes to standard output as it comes, and what the agent is doing to standard error. */
export function turnPrinter(printsReply: boolean): (event: AgentEvent) => void {
  let lineIsOpen = false;
  return (event) => {
    if (event.type === "message_update") {
      const { type, delta = "" } = event.assistantMessageEvent;
      const text = type === "text_delta" && printsReply ? safeLines(delta).join("\n") : "";
      if (text) lineIsOpen = !text.endsWith("\n");
      printText(text);
      return;
    }
    // A driver's tools run before their reply has ended.
    if (lineIsOpen && (event.type === "message_end" || event.type === "tool_execution_start")) {
      printText("\n");
      lineIsOpen = false;
    }
    if (event.type === "tool_execution_start")
      printNotes([noteStyle.dim(`→ ${fit(callGist(event.toolName, event.args), screenWidth() - 2)}`)]);
    else if (event.type === "auto_retry_start")
      warn(`${event.errorMessage} Trying again, ${event.attempt} of ${event.maxAttempts}.`);
    else if (event.type === "compaction_start") printNotes([noteStyle.dim("Compacting the context")]);
    else if (event.type === "checkpoint_slow")
      printNotes([noteStyle.dim("Taking a checkpoint of the files")]);
    else if (event.type === "setup_start") printSetUp({ command: event.command, output: "" });
    else if (event.type === "setup_update") printSetUp({ output: event.delta });
    else if (event.type === "permission_refused") warn(`The agent was not allowed to ${event.request}`);
    else if (event.type === "warning") warn(event.message);
  };
}
