import { rmSync } from "node:fs";
import { bestEffort, isFolder, Pace, resolvePath, shellWord } from "@offshoot/disk";
import {
  type ForkWithFilesResult,
  forkWithFiles,
  SessionFiles,
  type WorktreeOptions,
} from "@offshoot/session-files";
import { pendingNote } from "@offshoot/session-files/internal";
import { OffshootError, type Point } from "@offshoot/session-format";
import { ADVICE, OWN_ENTRIES, validate } from "@offshoot/session-format/internal/shared";
import { type SessionManager, SessionStore, type StoreOptions } from "@offshoot/session-manager";
import * as z from "zod";
import { IMPORT_REVISION } from "../import/blocks.ts";
import { replaceHeader } from "../import/save.ts";
import { type HandoffAgent, HISTORY_TOKENS, handoffAgentSchema } from "./agents.ts";
import { fitForPi } from "./fit-for-pi.ts";
import { NATIVE_FORMATS } from "./formats.ts";
import { planHistory } from "./history.ts";
import type { NativeFormat } from "./native.ts";
import { lineageOf } from "./original.ts";
import { writeTranscript } from "./write-transcript.ts";

const FEWEST_TOKENS = 2000;

/** With no entry named, the branch ends at the session's cursor. */
export interface HandoffOptions extends Point {
  agent: HandoffAgent;
  /** The new session's title. By default its parent's, with the place of the cut. */
  name?: string;
  /** The folder to go on in. By default the session's. */
  cwd?: string;
  /** Go on in a folder of its own, holding the files at the cut; with no entry named, as they are now. */
  worktree?: boolean | WorktreeOptions;
  /** The most tokens of history to give another agent. By default, about three fifths of its usual window. */
  maxTokens?: number;
  store?: StoreOptions;
  /** Stops the work, and takes back what it had made. */
  signal?: AbortSignal;
}

/** The fork that stands for the new session in the family, and how to take it up. */
export interface Handoff extends ForkWithFilesResult {
  agent: HandoffAgent;
  /** The id by which the agent knows the session. */
  nativeId: string;
  /** The file that the agent reads and adds to. For pi, that is `file`. */
  nativeFile: string;
  /** The program and arguments that resume it, to be run in `cwd`. */
  argv: string[];
  /** The same as one line for this system's shell, with the change of folder. */
  command: string;
  /** What the agent's model will not get of the branch, in sentences. */
  leftOut: string[];
}

type Delivered = Pick<Handoff, "nativeFile" | "argv" | "leftOut">;

/** Makes a branch of any session into a new session of an agent's own. No file that exists is changed. */
export async function handOff(session: SessionManager, options: HandoffOptions): Promise<Handoff> {
  const { entryId, position, name, worktree, store: where, signal } = options;
  const agent = validate(
    handoffAgentSchema,
    options.agent,
    "A session can be handed to claude, codex or pi.",
  );
  const maxTokens = validate(
    z.int().min(FEWEST_TOKENS).optional(),
    options.maxTokens,
    `A history needs room for at least ${FEWEST_TOKENS} tokens.`,
  );
  const store = new SessionStore(where);
  const cwd = options.cwd === undefined ? undefined : resolvePath(options.cwd, store.options.cwd ?? ".");
  const broughtBack = worktree || cwd ? [] : await new SessionFiles(session, where).bringBack();
  if (!worktree) requireFolder(cwd ?? session.getCwd());

  const pace = new Pace(signal);
  await pace.pause();
  const made = await forkWithFiles(session, { entryId, position, name, cwd, worktree, store: where });
  try {
    // A stop during the worktree's set-up ends only that command.
    await pace.pause();
    using fork = store.open(made.file);
    if (cwd && session.getCwd() && cwd !== session.getCwd()) {
      const note = `The working directory is now ${cwd}, and no longer ${session.getCwd()}. Its files may differ.`;
      fork.appendCustomMessageEntry(OWN_ENTRIES.moved.customType, note, true);
    }
    const restored = entryId === undefined ? await pendingNote(session, store) : undefined;
    if (restored)
      fork.appendCustomMessageEntry(restored.customType, restored.content, true, restored.details);
    const delivered =
      agent === "pi"
        ? deliverToPi(fork, made, maxTokens, store)
        : await deliverNatively(fork, made, NATIVE_FORMATS[agent], { maxTokens, store, pace });
    const notes = [...(broughtBack ?? []), ...made.notes];
    return {
      ...made,
      ...delivered,
      agent,
      nativeId: made.sessionId,
      command: commandLine(made.cwd, delivered.argv),
      notes,
    };
  } catch (error) {
    // In the trash it still owns its worktree, which is then freed with it.
    if (!made.worktree || !bestEffort(() => store.trash(made.file))) rmSync(made.file, { force: true });
    throw error;
  }
}

function deliverToPi(
  fork: SessionManager,
  { file }: ForkWithFilesResult,
  maxTokens: number | undefined,
  store: SessionStore,
): Delivered {
  // What pi made itself fitted the model that it was made with, whose window may be far larger.
  const isForeign = [...lineageOf(fork, store)].some((session) => session.getHeader().offshoot?.imported);
  const leftOut = isForeign || maxTokens ? fitForPi(fork, maxTokens ?? HISTORY_TOKENS.pi) : [];
  return { nativeFile: file, argv: ["pi", "--session", file], leftOut };
}

async function deliverNatively(
  fork: SessionManager,
  { sessionId: id, cwd, name: title }: ForkWithFilesResult,
  format: NativeFormat,
  { maxTokens, store, pace }: { maxTokens?: number; store: SessionStore; pace: Pace },
): Promise<Delivered> {
  const leafId = fork.tree.lastId;
  const history = await planHistory(
    { session: fork, leafId },
    format,
    maxTokens ?? format.historyTokens(),
    store,
    pace,
  );
  const writer = format.writer({ id, cwd, title, originalPath: history.originalPath });
  // The fork becomes the import of that file before the file exists, so that no import can come between.
  const header = fork.getHeader();
  const imported = { from: format.from, source: writer.path, revision: IMPORT_REVISION };
  fork.close();
  await replaceHeader(fork, { ...header, offshoot: { version: 1, ...header.offshoot, imported } }, pace);
  await writeTranscript(writer, history, store.open(fork.getSessionFile() ?? id).tree, leafId, pace);
  return {
    nativeFile: writer.path,
    argv: [format.agent, ...format.resumeArguments(id)],
    leftOut: history.notes,
  };
}

function requireFolder(cwd: string): void {
  if (isFolder(cwd)) return;
  throw new OffshootError(
    "CWD_NOT_FOUND",
    `${cwd ? `There is no folder at ${cwd}` : "The session names no working folder"}, and an agent needs one. To go on, ${ADVICE.chooseFolder}.`,
  );
}

/** cmd's `cd` does not change drives. Its `pushd` does, and PowerShell and Git Bash have one too. */
function commandLine(cwd: string, argv: readonly string[]): string {
  const change = process.platform === "win32" ? "pushd" : "cd";
  return `${change} ${shellWord(cwd)} && ${argv.map((word) => (/^--\w+$/.test(word) ? word : shellWord(word))).join(" ")}`;
}
