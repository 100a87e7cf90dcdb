import type { SessionFiles } from "@offshoot/runtime";
import { type CheckNote, OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import type { RunCommand } from "@offshoot/workspace";
import { runCommand } from "@offshoot/workspace/internal";
import * as z from "zod";

export const commandSchema = z
  .string()
  .refine((text) => text.trim() !== "" && !text.includes("\0"), "It must be a shell command")
  .max(100_000);
/** Up to a day. */
export const secondsSchema = z.number().positive().max(86_400);
export const DEFAULT_CHECK_SECONDS = 600;

export const checkResultSchema = z.object({
  passed: z.boolean(),
  /** Null if a signal ended it. */
  exitCode: z.number().nullable(),
  timedOut: z.boolean(),
  /** The end of what it printed. */
  output: z.string(),
  ms: z.number(),
});

export type CheckResult = z.infer<typeof checkResultSchema>;

export async function runCheck(
  command: string,
  cwd: string,
  seconds: number,
  signal: AbortSignal | undefined,
  run: RunCommand = runCommand,
): Promise<CheckResult> {
  const start = performance.now();
  const result = await run(command, { cwd, timeoutMs: seconds * 1000, signal });
  return { passed: result.exitCode === 0, ...result, ms: Math.round(performance.now() - start) };
}

/** Records a check's result, in an entry that the model never sees. */
export function noteCheck(session: SessionManager, note: CheckNote): void {
  const { customType, data } = OWN_ENTRIES.check.of(note);
  session.appendCustomEntry(customType, data);
}

/** The latest check on a branch, and whether no turn or shell command has run since. */
export function findCheck(
  { tree }: SessionManager,
  leafId: string | null,
): (CheckNote & { entryId: string; isCurrent: boolean }) | undefined {
  let isCurrent = true;
  for (const entryId of tree.path(leafId).reverse()) {
    const kind = tree.kindOf(entryId);
    if (kind === "user" || kind === "shell") isCurrent = false;
    const [entry] = kind === "other" ? tree.entries([entryId]) : [];
    const note = OWN_ENTRIES.check.read(entry);
    if (note) return { ...note, entryId, isCurrent };
  }
  return undefined;
}

/** The files that a race's check left behind and that no turn has touched since. They are not the session's work. */
export async function leftoversOf(
  session: SessionManager,
  leafId: string | null,
  { checkpoints }: SessionFiles,
): Promise<string[]> {
  const check = findCheck(session, leafId);
  if (!check?.leftovers.length) return [];
  const { tree } = session;
  const leftovers = new Set(check.leftovers);
  for (const { entryId, start, end } of tree.checkpointPairs()) {
    if (tree.shape.find(entryId) < tree.shape.find(check.entryId) || !start.snapshot || !end?.snapshot)
      continue;
    for (const { path } of await checkpoints.changes(start.snapshot, end.snapshot).catch(() => []))
      leftovers.delete(path);
  }
  return [...leftovers];
}
