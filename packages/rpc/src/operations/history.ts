import * as z from "zod";
import { type Operation, operation } from "./operation.ts";

const option = z.boolean().optional();

/** The operation log. */
export const HISTORY: Record<string, Operation> = {
  list_operations: operation(
    "get /api/operations",
    "Every restore, merge, deletion, freed worktree and undo, the newest first; with cwd, those of its project",
    z.object({ cwd: z.string().min(1).optional() }),
    async (where, { service }) => ({ operations: await service.operations.list(where) }),
  ),

  undo_operation: operation(
    "post /api/operations/:operationId/undo",
    "Take back one operation",
    z.object({
      operationId: z.string(),
      dryRun: option,
      patches: option,
      force: option,
      acrossBranches: option,
      expectedPlanId: z.string().optional(),
    }),
    ({ operationId, ...options }, { service }) => service.operations.undo(operationId, options),
  ),
};
