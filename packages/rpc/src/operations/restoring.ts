import { RESTORING } from "@offshoot/client/internal";
import { implementLive } from "./live.ts";

export const restoring = implementLive(RESTORING, {
  restore: ({ entryId, position, ...options }, { runtime }) =>
    runtime.files.restore({ entryId, position }, options),

  undo_restore: (options, { runtime }) => runtime.files.undoRestore(options),
});
