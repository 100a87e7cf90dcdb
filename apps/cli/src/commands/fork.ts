import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { type ForkWithFilesResult, forkWithFiles, type WorktreeOptions } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import type { ForkResult } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";
import { shortPath } from "../terminal/layout.ts";
import { printNotes, printResult, warn } from "../terminal/output.ts";
import { safeLine, safeLines, shellWord } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { draftLines } from "../views/draft.ts";
import { shortId } from "../views/words.ts";
import { commandFor, type GlobalOptions, openStore, type PointOptions, pointOf } from "./context.ts";
import { type Opened, openToCopy } from "./foreign.ts";
import { stopSignal, withoutInterruption } from "./signals.ts";

interface ForkCommandOptions extends GlobalOptions, PointOptions {
  name?: string;
  cwd?: string;
  worktree?: boolean;
  setup?: string;
  trust?: boolean;
}

export async function fork(reference: string, options: ForkCommandOptions): Promise<void> {
  const { name, cwd } = options;
  if (cwd !== undefined && !(existsSync(cwd) && statSync(cwd).isDirectory())) {
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `There is no folder at ${resolve(cwd)}. Make it first, or give --cwd another.`,
    );
  }
  const { session: source, warnings } = await openToCopy(reference, options);
  const point = pointOf(source, options);
  // A signal stops the set-up command, and otherwise waits for the fork to be whole.
  const signal = stopSignal();
  const worktree = options.worktree && worktreeOptions(options, signal);
  const result = await forkWithFiles(source, {
    ...point,
    name,
    cwd,
    worktree,
    store: openStore(options).options,
  });
  for (const note of result.notes) warn(note);
  report({ session: source, warnings }, result, options);
}

/** How the command line sets up a worktree. It says that the copying has begun. */
export function worktreeOptions(
  { setup, trust, json }: Pick<ForkCommandOptions, "setup" | "trust" | "json">,
  signal: AbortSignal,
): WorktreeOptions {
  if (!json) printNotes(["Copying the files…"]);
  return {
    command: setup,
    trusts: createPiEngine({ trustProject: trust }).trusts,
    onOutput: (text) => printNotes(safeLines(text.replace(/\n$/, ""))),
    signal,
  };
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
      ...(result.worktree
        ? [
            `  It works in ${shortPath(result.cwd)}${result.worktree.branch ? `, on the branch ${result.worktree.branch}` : ""}`,
          ]
        : []),
      "",
      ...draftLines(result),
      ...continueLines(result, options),
    ],
  );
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
