import { RESTORING } from "@offshoot/client/internal";
import type { Restored, Runtime } from "@offshoot/runtime";
import { implementLive } from "./live.ts";

export const restoring = implementLive(RESTORING, {
  restore: ({ entryId, position, ...options }, { runtime }) =>
    withNote(runtime, runtime.files.restore({ entryId, position }, options)),

  rewind: async ({ entryId, position, ...options }, { runtime }) => {
    const { rewindSession } = await import("@offshoot/interop");
    return rewindSession(
      runtime.session,
      { entryId, position },
      { ...options, store: runtime.store, via: runtime },
    );
  },

  undo_restore: (options, { runtime }) => withNote(runtime, runtime.files.undoRestore(options)),
});

/** Waits until the session has the restore's note for the model. Written later, it would move the cursor under the caller. */
async function withNote(runtime: Runtime, restoring: Promise<Restored>): Promise<Restored> {
  const result = await restoring;
  if (result.operationId) await runtime.refresh();
  return result;
}
