import type { OffshootClient, Undone } from "@offshoot/client";
import { server } from "../data/api.ts";
import { showingSetUp } from "../set-up/show-set-up.tsx";

/** Undoes an operation, showing the set-up of any worktree that comes back. Undefined if the user stopped that: the undo then goes on without it. */
export async function undoShowingSetUp(
  request: Parameters<OffshootClient["undo_operation"]>[0],
): Promise<Undone | undefined> {
  const stopping = new AbortController();
  const { signal } = stopping;
  try {
    return await showingSetUp(
      (onProgress) => server.undo_operation(request, { signal, onProgress }),
      () => stopping.abort(),
    );
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}
