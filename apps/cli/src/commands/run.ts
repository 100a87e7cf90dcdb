import { relative, resolve, sep } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { type AgentEvent, Runtime } from "@offshoot/runtime";
import type { Selection } from "@offshoot/session-format";
import { fit, screenWidth } from "../terminal/layout.ts";
import { printError, printJson, printNotes, printText, reserveOutput, warn } from "../terminal/output.ts";
import { safeLines } from "../terminal/safe-text.ts";
import { noteStyle } from "../terminal/style.ts";
import { callGist } from "../views/transcript.ts";
import {
  type AgentOptions,
  commandFor,
  modelOf,
  openSession,
  openStore,
  type PointOptions,
  pointOf,
} from "./context.ts";
import { stopSignal } from "./signals.ts";

interface RunOptions extends AgentOptions, PointOptions {
  prompt: string;
  select?: Selection[];
}

export async function run(reference: string | undefined, options: RunOptions): Promise<void> {
  const stopping = stopSignal();
  const session = reference === undefined ? openStore(options).create(".") : openSession(reference, options);
  const { leafId } = session.tree.cut(pointOf(session, options), session.getLeafId());
  session.branch(leafId);

  reserveOutput();
  const runtime = await Runtime.load(session, {
    engine: createPiEngine({ trustProject: options.trust }),
    store: openStore(options).options,
  });
  runtime.on("agent", eventPrinter(!options.json));
  stopping.addEventListener("abort", () => runtime.abort());
  try {
    const model = modelOf(options);
    if (model !== undefined) await runtime.setModel(model);
    if (options.thinking !== undefined) await runtime.setThinkingLevel(options.thinking);
    if (stopping.aborted) return;
    const selections = options.select?.map((range) => ({
      ...range,
      path: relative(session.getCwd(), resolve(range.path)).replaceAll(sep, "/"),
    }));
    const { error, ...turn } = await (await runtime.prompt(options.prompt, { selections })).finished;

    // An extension's command may have gone on to another session.
    const { sessionId, session: last } = runtime;
    if (options.json)
      printJson({
        sessionId,
        file: last.getSessionFile(),
        ...turn,
        leafId: last.getLeafId(),
        error: error?.message,
        code: error?.code,
        warnings: last.getDiagnostics(),
      });
    if (error) printError({ message: error.message, code: error.code });
    if (!options.json)
      printNotes([noteStyle.dim(`To go on: ${commandFor("run", sessionId, options)} -p <prompt>`)]);
    if (turn.status !== "done") process.exitCode ??= 1;
  } finally {
    await runtime.shutdown();
    if (reference === undefined) session.deleteIfEmpty();
  }
}

/** The reply goes to standard output as it comes, and what the agent is doing to standard error. */
function eventPrinter(printsReply: boolean): (event: AgentEvent) => void {
  let lineIsOpen = false;
  return (event) => {
    if (event.type === "message_update" && event.assistantMessageEvent.type === "text_delta" && printsReply) {
      const text = safeLines(event.assistantMessageEvent.delta ?? "").join("\n");
      if (text) lineIsOpen = !text.endsWith("\n");
      printText(text);
    } else if (event.type === "message_end" && lineIsOpen) {
      printText("\n");
      lineIsOpen = false;
    } else if (event.type === "tool_execution_start") {
      printNotes([noteStyle.dim(`→ ${fit(callGist(event.toolName, event.args), screenWidth() - 2)}`)]);
    } else if (event.type === "auto_retry_start") {
      warn(`${event.errorMessage} Trying again, ${event.attempt} of ${event.maxAttempts}.`);
    } else if (event.type === "compaction_start") {
      printNotes([noteStyle.dim("Compacting the context")]);
    } else if (event.type === "checkpoint_slow") {
      printNotes([noteStyle.dim("Taking a checkpoint of the files")]);
    } else if (event.type === "warning") {
      warn(event.message);
    }
  };
}
