import * as z from "zod";
import { garbageSchema, loggedOperationSchema, setUpProgressSchema, undoneSchema } from "../replies/files.ts";
import type { Declarations } from "./declare.ts";
import { option, planning, text } from "./fields.ts";

const paths = z.array(z.string()).readonly();

/** The operation log, and the freeing of space. */
export const HISTORY = {
  list_operations: {
    summary:
      "Every restore, merge, deletion, freed worktree and undo, the newest first; with cwd, those of its project",
    route: "GET /api/operations",
    input: z.object({ cwd: z.string().min(1).optional() }),
    output: z.object({ operations: z.array(loggedOperationSchema) }),
    readOnly: true,
    forAgents: true,
  },
  undo_operation: {
    summary: "Take back one operation; the id `last` means the last one of cwd's project",
    route: "POST /api/operations/:operationId/undo",
    input: z.object({ operationId: z.string(), cwd: text, force: option, ...planning }),
    progress: setUpProgressSchema,
    output: undoneSchema,
    readOnly: false,
  },
  collect_garbage: {
    summary: "Free what no session refers to; with dryRun, report the space used",
    route: "POST /api/gc",
    input: z.object({
      dryRun: option,
      trash: option,
      worktrees: option,
      force: option,
      forgetMissing: option,
      /** A dry run's reply, to remove only what that showed. */
      previewed: z
        .object({
          trashIds: paths,
          missingFolders: paths.optional(),
          backups: paths.optional(),
          worktrees: z
            .array(z.object({ path: z.string(), kept: text, unsaved: paths.optional() }))
            .readonly(),
        })
        .optional(),
    }),
    /** It counts sessions, or with `packing`, objects. */
    progress: z.object({ done: z.number(), total: z.number(), packing: z.boolean().optional() }),
    output: garbageSchema,
    readOnly: false,
  },
} satisfies Declarations;
