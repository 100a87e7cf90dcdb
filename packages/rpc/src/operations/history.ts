import { HISTORY } from "@offshoot/client/internal";
import { collectGarbage, OperationLog } from "@offshoot/session-files";
import type { SessionService } from "../sessions/service.ts";
import { implement } from "./perform.ts";
import { watchSetUp } from "./watch-set-up.ts";

export const history = implement(HISTORY, {
  list_operations: async (where, { service }) => ({ operations: await operationLogOf(service).list(where) }),

  undo_operation: ({ operationId, ...options }, { service, ...controls }) =>
    operationLogOf(service).undo(operationId === "last" ? undefined : operationId, {
      ...options,
      setUp: watchSetUp(controls),
    }),

  collect_garbage: (options, { service, onProgress }) =>
    collectGarbage(service.store, {
      ...options,
      onProgress: (done, total) => onProgress({ done, total }),
      onPacking: (done, total) => onProgress({ done, total, packing: true }),
    }),
});

/** The log changes a session through the service, which may hold its lock and has listeners to tell. */
export function operationLogOf(service: SessionService): OperationLog {
  return new OperationLog(service.store, {
    withSession: ({ id, path }, work) => {
      service.noteSession(id, path);
      return service.withRuntime(id, (runtime) => runtime.withSession("undo a merge", work));
    },
    trash: ({ id, path }, options) => {
      service.noteSession(id, path);
      return service.trash(id, options);
    },
  });
}
