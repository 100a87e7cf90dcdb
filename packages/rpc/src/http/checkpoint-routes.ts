import { collectGarbage, type Garbage, SessionFiles } from "@offshoot/session-files";
import { positionSchema } from "@offshoot/session-format";
import type { FileChange } from "@offshoot/workspace";
import * as z from "zod";
import { type Route, route } from "./route.ts";

const option = z.boolean().optional();
const previewedSchema = z.object({
  trashIds: z.array(z.string()),
  missingFolders: z.array(z.string()).optional(),
  worktrees: z.array(
    z.object({ path: z.string(), kept: z.string().optional(), unsaved: z.array(z.string()).optional() }),
  ),
});

export const CHECKPOINT_ROUTES: Route[] = [
  route(
    "get",
    "/api/sessions/:id/entries/:entryId/changes",
    { summary: "The files changed by the turn that has this checkpoint, with diffs" },
    async ({ id, entryId, service }): Promise<{ files: FileChange[] }> => ({
      files: await new SessionFiles(await service.read(id), service.store.options).changes(entryId),
    }),
  ),

  route(
    "get",
    "/api/sessions/:id/drift",
    {
      summary: "How the files now differ from those at a point; null if that has no checkpoint",
      query: z.object({ entryId: z.string().optional(), position: positionSchema.optional() }),
    },
    async ({ id, query, service }): Promise<{ files: FileChange[] | null }> => ({
      files: (await new SessionFiles(await service.read(id), service.store.options).drift(query)) ?? null,
    }),
  ),

  route(
    "post",
    "/api/gc",
    {
      summary: "Free what no session refers to; with dryRun, report the space used",
      body: z.object({
        dryRun: option,
        trash: option,
        worktrees: option,
        force: option,
        forgetMissing: option,
        previewed: previewedSchema.optional(),
      }),
    },
    ({ body, service }): Promise<Garbage> => collectGarbage(service.store, body),
  ),
];
