import { SESSIONS } from "@offshoot/client/internal";
import { OperationLog } from "@offshoot/session-files";
import { OffshootError } from "@offshoot/session-format";
import { operationLogOf } from "./history.ts";
import { OK } from "./operation.ts";
import { implement } from "./perform.ts";

export const sessions = implement(SESSIONS, {
  create_session: ({ cwd }, { service }) => ({ ...OK, sessionId: service.create(cwd) }),

  get_family: ({ sessionId }, { service }) => service.store.family(service.pathOf(sessionId)),

  get_entry: async ({ sessionId, entryId }, { service }) => ({
    entry: (await service.tree(sessionId)).entries([entryId])[0],
  }),

  list_labels: async ({ sessionId }, { service }) => ({
    labels: [...(await service.tree(sessionId)).labels()].map(([entryId, label]) => ({ entryId, label })),
  }),

  get_diagnostics: async ({ sessionId }, { service }) => ({
    diagnostics: (await service.read(sessionId)).getDiagnostics(),
  }),

  repair_session: async ({ sessionId }, { service }) => {
    if (service.registry.get(sessionId)?.isBusy)
      throw new OffshootError(
        "SESSION_BUSY",
        "Cannot repair a session while it is running. Wait for it, or abort it.",
      );
    return service.store.open(await service.release(sessionId)).repair();
  },

  trash_session: async ({ sessionId }, { service }) => {
    const trashed = await service.trash(sessionId);
    return { ...OK, trashed, operationId: OperationLog.idOf(trashed) };
  },

  list_trash: (_, { service }) => ({ sessions: service.store.listTrash() }),

  restore_session: async ({ sessionId: named }, { service }) => {
    const trashed = service.store.listTrash().find(({ id, trashId }) => id === named || trashId === named);
    if (!trashed) throw new OffshootError("SESSION_NOT_FOUND", "That session is not in the trash.");
    const { id, operationId } = await operationLogOf(service).restoreSession(trashed.trashId);
    return { ...OK, sessionId: id, operationId };
  },
});
