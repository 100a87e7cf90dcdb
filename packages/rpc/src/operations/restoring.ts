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

/** Has the note for the model in the session before the reply, so that the caller's next prompt finds no moved cursor. */
async function withNote(runtime: Runtime, restoring: Promise<Restored>): Promise<Restored> {
  const result = await restoring;
  if (result.operationId) await runtime.refresh();
  return result;
}
