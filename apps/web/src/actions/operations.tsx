// Telling of an operation, and taking one back.
import type { Undone } from "@offshoot/client";
import type { ErrorCode } from "@offshoot/session-format";
import { lazy } from "react";
import { codeOf, server } from "../data/api.ts";
import { operationsQuery, queryClient, refresh } from "../data/queries.ts";
import { undoShowingSetUp } from "../history/undo.ts";
import { ask } from "../ui/overlay.tsx";
import { notify, type ToastAction } from "../ui/toasts.tsx";
import { someOf } from "../ui/words.ts";

const UndoDialog = lazy(() => import("../history/undo-dialog.tsx"));

const NEEDS_PREVIEW: readonly (ErrorCode | undefined)[] = [
  "RESTORE_CONFLICT",
  "MERGE_CONFLICT",
  "OTHER_BRANCH",
];

interface Announcement {
  /** Absent if there was nothing to do. */
  operationId: string | undefined;
  tone?: "warning";
  warnings?: readonly string[];
  /** Offered beside Undo. */
  actions?: ToastAction[];
  afterUndo?(): void;
}

/** Reloads what an operation may have changed, apart from the list of sessions, which events keep up. */
export async function refreshAfterOperation(): Promise<void> {
  for (const key of ["drift", "storage"]) void refresh(key);
  await Promise.all(["operations", "session", "trash"].map((key) => refresh(key)));
}

/** Says that an operation is done, with an Undo that takes back that one. */
export function announce(
  message: string,
  { operationId, tone, warnings, actions = [], afterUndo }: Announcement,
): void {
  const undo = async (id: string): Promise<void> => {
    if (await undoAtOnce(id)) afterUndo?.();
  };
  const undoing = operationId === undefined ? [] : [{ name: "Undo", run: () => undo(operationId) }];
  notify(message, { tone, warnings, actions: [...actions, ...undoing] });
  void refreshAfterOperation();
}

/** Shows what undoing an operation would change, and does it if the user agrees. Returns whether it was done. */
export async function offerUndo(operationId: string): Promise<boolean> {
  const undone = await ask<true>((answers) => (
    <UndoDialog operationId={operationId} onUndone={announceUndo} {...answers} />
  ));
  return undone ?? false;
}

/** Undoes an operation with no preview, unless the user has something to decide. Returns whether it was done. */
async function undoAtOnce(operationId: string): Promise<boolean> {
  try {
    const undone = await undoShowingSetUp({ operationId });
    const { kept = [], warnings = [] } = undone ?? {};
    const left = kept.length > 0 ? [`Left unchanged: ${someOf(kept.map(({ path }) => path))}.`] : [];
    await announceUndo(undone, [...left, ...warnings]);
    return true;
  } catch (error) {
    if (NEEDS_PREVIEW.includes(codeOf(error))) return offerUndo(operationId);
    throw error;
  }
}

/**
 * Says that an undo is done, in the words of the operation log.
 * @param notes Warnings that the user has not been shown.
 */
async function announceUndo(undone: Undone | undefined, notes: readonly string[]): Promise<void> {
  if (!undone)
    return announce("The set-up was stopped. The undo goes on without it.", {
      operationId: undefined,
      tone: "warning",
    });
  const { operationId, files } = undone;
  // It may have moved a session to the trash, or out of it.
  if (files.length === 0) void refresh("sessions");
  const log = await server.list_operations().catch(() => undefined);
  if (log) queryClient.setQueryData(operationsQuery.queryKey, log.operations);
  const summary = log?.operations.find(({ id }) => id === operationId)?.summary ?? "It is undone";
  announce(`${summary}.`, { operationId, warnings: notes });
}
