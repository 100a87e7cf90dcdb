import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isFolder } from "@offshoot/disk";
import { branching, perform } from "@offshoot/rpc/internal";
import type { ForkWithFilesResult } from "@offshoot/session-files";
import { OffshootError, type Point } from "@offshoot/session-format";
import type { ForkResult, SessionManager } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";
import { openAgentService } from "../support/agent-service.ts";
import { commandFor, type GlobalOptions, openStore, type PointOptions, pointOf } from "../support/context.ts";
import { type Opened, openToCopy } from "../support/foreign.ts";
import { offerSetUp } from "../support/set-up.ts";
import { stopSignal, withoutInterruption } from "../support/signals.ts";
import { shortPath } from "../terminal/layout.ts";
import { printNotes, printResult, reserveOutput, warn } from "../terminal/output.ts";
import { safeLine, shellWord } from "../terminal/safe-text.ts";
import { printSetUp } from "../terminal/set-up-progress.ts";
import { style } from "../terminal/style.ts";
import { draftLines } from "../views/draft.ts";
import { shortId } from "../views/words.ts";

interface ForkCommandOptions extends GlobalOptions, PointOptions {
  name?: string;
  cwd?: string;
  worktree?: boolean;
  setup?: string;
  trust?: boolean;
}

export async function fork(reference: string, options: ForkCommandOptions): Promise<void> {
  const { cwd } = options;
  if (cwd !== undefined && !isFolder(cwd)) {
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `There is no folder at ${resolve(cwd)}. Make it first, or give --cwd another.`,
    );
  }
  const { session: source, warnings } = await openToCopy(reference, options);
  const result = await makeFork(source, pointOf(source, options), options, stopSignal());
  report({ session: source, warnings }, result, options);
}

/** @param signal Stops the set-up command. Otherwise the fork is made whole first. */
export async function makeFork(
  source: SessionManager,
  point: Point,
  options: ForkCommandOptions,
  signal: AbortSignal,
): Promise<ForkWithFilesResult> {
  const { name, cwd, worktree } = options;
  reserveOutput();
  await using service = openAgentService(options);
  const where = { sessionId: service.adopt(source), ...point };
  const setup = await offerSetUp(service, where, options);
  const request = { ...where, name, cwd: cwd && resolve(cwd), worktree, setup };
  if (worktree && !options.json) printNotes(["Copying the files…"]);
  const forked = await perform(service, branching.fork, request, { signal, onProgress: printSetUp }).catch(
    throwItsCause,
  );
  const { cancelled, newSessionId = "", sessionFile = "", text: _text, notes = [], ...made } = forked;
  if (cancelled)
    throw new OffshootError("CANCELLED", "One of pi's extensions refused this fork, so nothing was written.");
  for (const note of notes) warn(note);
  return { sessionId: newSessionId, file: sessionFile, cwd: "", name: "", ...made, notes };
}

/** pi-web's clients know every failure of a fork as `FORK_FAILED`. Here the reason is more use. */
function throwItsCause(error: unknown): never {
  const isWrapped = error instanceof OffshootError && error.code === "FORK_FAILED";
  throw isWrapped && error.cause instanceof OffshootError ? error.cause : error;
}

/** `--fork`: every branch, into the current folder. With `goesOn`, the caller carries on in it and reports. */
export async function forkHere(
  reference: string,
  options: GlobalOptions,
  goesOn: boolean,
): Promise<ForkResult> {
  const { session: source, warnings } = await openToCopy(reference, options);
  const result = withoutInterruption(() => source.forkAll({ cwd: process.cwd() }));
  if (goesOn) printNotes([`Forked ${safeLine(shortId(source.getSessionId()))} into ${result.sessionId}`]);
  else report({ session: source, warnings }, result, options);
  return result;
}

export async function clone(reference: string, options: GlobalOptions): Promise<void> {
  const { session: source, warnings } = await openToCopy(reference, options);
  const copy = withoutInterruption(() => source.clone());
  printResult(options, { ...copy, selectedText: null, warnings }, () => [
    `Cloned ${safeLine(shortId(source.getSessionId()))} into ${style.cyan(copy.sessionId)}`,
    `  ${style.dim(shortPath(copy.file))}`,
    "",
    "A clone is static: it takes no prompts.",
    `  Play it back:  ${commandFor("replay", copy.sessionId, options)}`,
    `  Carry on:      ${commandFor("fork", copy.sessionId, options)}`,
  ]);
}

function report(
  { session: source, warnings }: Opened,
  result: ForkResult & Partial<ForkWithFilesResult>,
  options: GlobalOptions,
): void {
  printResult(
    options,
    {
      ...result,
      selectedText: result.selectedText ?? null,
      warnings: [
        ...warnings,
        ...(result.notes ?? []).map((message) => ({ code: "FILES", line: null, message })),
      ],
    },
    () => [
      `Forked ${safeLine(shortId(source.getSessionId()))} into ${style.cyan(result.sessionId)}`,
      `  ${style.bold(safeLine(result.name))}`,
      `  ${style.dim(shortPath(result.file))}`,
      ...worktreeLines(result),
      "",
      ...draftLines(result),
      ...continueLines(result, options),
    ],
  );
}

export function worktreeLines({ worktree, cwd }: ForkResult & Partial<ForkWithFilesResult>): string[] {
  return worktree
    ? [`  It works in ${shortPath(cwd)}${worktree.branch ? `, on the branch ${worktree.branch}` : ""}`]
    : [];
}

function continueLines({ sessionId, file, cwd }: ForkResult, options: GlobalOptions): string[] {
  const lines = [
    `Continue it:     ${commandFor("chat", sessionId, options)}`,
    `  or in pi:      pi --session ${shellWord(file)}`,
    `See its family:  ${commandFor("tree", sessionId, options)}`,
  ];
  // A worktree that has been freed comes back when it is needed.
  if (existsSync(cwd) || new CheckpointStore({ home: openStore(options).home }).isFreed(cwd)) return lines;
  return [
    ...lines,
    "",
    `Its working folder, ${shortPath(cwd)}, is not on this machine.`,
    `To carry on in another: ${commandFor("fork", sessionId, options)} --cwd <dir>`,
  ];
}
