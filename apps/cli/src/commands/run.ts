import { createInterface, type Interface } from "node:readline";
import { type ForkWithFilesResult, Runtime, SessionFiles } from "@offshoot/runtime";
import type { Point, Selection } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import {
  type AgentOptions,
  commandFor,
  modelOf,
  openSession,
  openStore,
  type PointOptions,
  pointOf,
} from "../support/context.ts";
import { openEngine } from "../support/engine.ts";
import { warnOfFilesAhead } from "../support/files-ahead.ts";
import { readImage } from "../support/images.ts";
import { promptOf } from "../support/prompt.ts";
import { selectionsFor } from "../support/selections.ts";
import { stopSignal } from "../support/signals.ts";
import { agentFor } from "../support/turn-agent.ts";
import { shortPath } from "../terminal/layout.ts";
import { printError, printJson, printNotes, reserveOutput } from "../terminal/output.ts";
import { TerminalQuestions } from "../terminal/questions.ts";
import { noteStyle } from "../terminal/style.ts";
import { turnPrinter } from "../terminal/turn-printer.ts";

interface RunOptions extends AgentOptions, PointOptions {
  prompt: string;
  select?: Selection[];
  image?: string[];
  worktree?: boolean;
  setup?: string;
}

export async function run(reference: string | undefined, options: RunOptions): Promise<void> {
  const prompt = await promptOf(options.prompt);
  const images = options.image?.map(readImage);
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
  const driver = agentFor(session, options);
  const dialogs = driver !== "pi" && process.stdin.isTTY && process.stderr.isTTY && options.prompt !== "-";
  const runtime = await Runtime.load(session, {
    driver,
    dialogs,
    permissions: options.permissions,
    engine: openEngine(options),
    store: openStore(options).options,
  });
  runtime.on("agent", turnPrinter(!options.json));
  if (dialogs) answerInTerminal(runtime);
  stopping.addEventListener("abort", () => runtime.abort());
  try {
    const model = modelOf(options);
    if (model !== undefined) await runtime.setModel(model);
    if (options.thinking !== undefined) await runtime.setThinkingLevel(options.thinking);
    if (stopping.aborted) return;
    const selections = options.select && selectionsFor(options.select, source.getCwd());
    const { error, ...turn } = await (await runtime.prompt(prompt, { selections, images })).finished;

    // An extension's command may have gone on to another session.
    const { sessionId, session: last } = runtime;
    if (options.json)
      printJson({
        sessionId,
        file: last.getSessionFile(),
        cwd: last.getCwd(),
        agent: driver,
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
    if (turn.refused && !dialogs && options.permissions !== "deny")
      printNotes(["Nobody was there to ask. To let the agent do all that it asks, add --permissions allow."]);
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
  const { makeFork } = await import("./fork.ts");
  const fork = await makeFork(source, point, options, signal);
  printNotes([`Forked into ${fork.sessionId}, which works in ${shortPath(fork.cwd)}`]);
  return fork;
}

/** Reads the terminal only while a question waits. */
function answerInTerminal(runtime: Runtime): void {
  let input: Interface | undefined;
  const questions = new TerminalQuestions(runtime, (label) => {
    input ??= createInterface({ input: process.stdin, output: process.stderr })
      .on("line", (line) => questions.answer(line) || input?.prompt())
      .on("SIGINT", () => process.kill(process.pid, "SIGINT"))
      .on("close", () => questions.isWaiting && void runtime.abort());
    input.setPrompt(label);
    input.prompt();
  });
  runtime.on("agent", ({ type }) => {
    if (type !== "extension_ui_closed" || questions.isWaiting) return;
    input?.close();
    input = undefined;
  });
}
