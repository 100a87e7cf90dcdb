import { relative, resolve, sep } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { type AgentEvent, type ForkWithFilesResult, Runtime, SessionFiles } from "@offshoot/runtime";
import type { Point, Selection } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { fit, screenWidth, shortPath } from "../terminal/layout.ts";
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
import { warnOfFilesAhead } from "./files-ahead.ts";
import { makeFork } from "./fork.ts";
import { promptOf } from "./prompt.ts";
import { stopSignal } from "./signals.ts";

interface RunOptions extends AgentOptions, PointOptions {
  prompt: string;
  select?: Selection[];
  worktree?: boolean;
  setup?: string;
}

export async function run(reference: string | undefined, options: RunOptions): Promise<void> {
  const prompt = await promptOf(options.prompt);
  const stopping = stopSignal();
  const source = reference === undefined ? openStore(options).create(".") : openSession(reference, options);
  const point = pointOf(source, options);
  let [session, notes]: [SessionManager, string[]] = [source, []];
  if (options.worktree) {
    const fork = await forkForRun(source, point, options, stopping).catch((error: unknown) => {
      if (reference === undefined) source.deleteIfEmpty();
      throw error;
    });
    [session, notes] = [openStore(options).open(fork.file), fork.notes];
  } else {
    notes = [(await warnOfFilesAhead(source, point, options)) ?? []].flat();
    const { leafId } = session.tree.cut(point, session.getLeafId());
    // A rewind that is still to be written would otherwise pull the cursor away from the point.
    if (point.entryId !== undefined) new SessionFiles(session, openStore(options).options).finishRewind();
    session.branch(leafId);
  }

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
      path: relative(source.getCwd(), resolve(range.path)).replaceAll(sep, "/"),
    }));
    const { error, ...turn } = await (await runtime.prompt(prompt, { selections })).finished;

    // An extension's command may have gone on to another session.
    const { sessionId, session: last } = runtime;
    if (options.json)
      printJson({
        sessionId,
        file: last.getSessionFile(),
        cwd: last.getCwd(),
        ...turn,
        leafId: last.getLeafId(),
        error: error?.message,
        code: error?.code,
        warnings: [
          ...last.getDiagnostics(),
          ...notes.map((message) => ({ code: "FILES", line: null, message })),
        ],
      });
    if (error) printError({ message: error.message, code: error.code });
    if (!options.json)
      printNotes([noteStyle.dim(`To go on: ${commandFor("run", sessionId, options)} -p <prompt>`)]);
    if (!options.json && options.worktree)
      printNotes([noteStyle.dim(`To bring its work here: ${commandFor("merge", sessionId, options)}`)]);
    if (turn.status !== "done") process.exitCode ??= 1;
  } finally {
    await runtime.shutdown();
    // A fork's parent stays, however empty, since that is where its work is merged.
    if (reference === undefined && !options.worktree) session.deleteIfEmpty();
  }
}

async function forkForRun(
  source: SessionManager,
  point: Point,
  options: RunOptions,
  signal: AbortSignal,
): Promise<ForkWithFilesResult> {
  const fork = await makeFork(source, point, options, signal);
  printNotes([`Forked into ${fork.sessionId}, which works in ${shortPath(fork.cwd)}`]);
  return fork;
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
