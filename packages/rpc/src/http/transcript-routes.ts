import { existsSync } from "node:fs";
import { takeUnsentPrompts, unsentPrompts, type WholePrompt } from "@offshoot/runtime";
import { SessionFiles } from "@offshoot/session-files";
import { contentBlocks, type Draft, OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import { type BranchSummary, branchList } from "../views/branch-list.ts";
import { Branching, placeOf, START } from "../views/branching.ts";
import { type FamilyMap, familyMap } from "../views/family-map.ts";
import { type Row, readRows } from "../views/rows.ts";
import { type Transcript, transcript } from "../views/transcript.ts";
import { count, flag, type Route, route } from "./route.ts";

/** Any other type, SVG above all, could run as a page of ours. */
const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp", "image/avif", "image/bmp"];

export const TRANSCRIPT_ROUTES: Route[] = [
  route(
    "get",
    "/api/sessions/:id/transcript",
    {
      summary: "The layout of one branch, and its last page",
      query: z.object({ branch: z.string().optional(), entry: z.string().optional() }),
    },
    async ({ id, query, service }): Promise<Transcript> => {
      const { sessions } = service.store.list();
      const info = service.info(id, sessions);
      service.noteSession(id, info.path);
      const session = await service.read(id);
      const forks = sessions.filter(
        ({ parentPath, imported }) => parentPath === info.path && !imported?.subagent,
      );
      const hasFolder = existsSync(info.cwd) || new SessionFiles(session, service.store.options).hasFolder();
      return transcript({
        session,
        info,
        hasFolder,
        unsentCount: unsentPrompts(service.store.home, id).length,
        forks,
        runtime: service.registry.get(id)?.runtime,
        ...query,
      });
    },
  ),

  route(
    "delete",
    "/api/sessions/:id/unsent",
    { summary: "Take the prompts that were waiting in the queue when its process stopped" },
    ({ id, service }): { prompts: WholePrompt[] } => {
      service.pathOf(id);
      return { prompts: takeUnsentPrompts(service.store.home, id) };
    },
  ),

  route(
    "get",
    "/api/sessions/:id/rows",
    {
      summary: "The messages up to an entry, as people read them",
      query: z.object({ last: z.string(), count: count(1000, 40), whole: flag }),
    },
    async ({ id, query, service }): Promise<{ rows: Row[] }> => ({
      rows: readRows(await service.tree(id), query.last, query.count, query.whole),
    }),
  ),

  route(
    "get",
    "/api/sessions/:id/branches",
    { summary: "Each branch, with what was asked on it" },
    async ({ id, service }): Promise<{ branches: BranchSummary[] }> => {
      const session = await service.read(id);
      return { branches: branchList(session.tree, session.getLeafId()) };
    },
  ),

  route(
    "get",
    "/api/sessions/:id/map",
    { summary: "The family, with straight runs folded" },
    ({ id, service }): FamilyMap => familyMap(service.store.family(service.pathOf(id))),
  ),

  route(
    "get",
    "/api/sessions/:id/entries/:entryId/prompt",
    { summary: "The prompt of an entry's turn, to edit or send again" },
    async ({ id, entryId, service }): Promise<Draft & { entryId: string }> => {
      const tree = await service.tree(id);
      const prompt = new Branching(tree.shape).nearest(placeOf(tree, entryId), "user");
      const promptId = prompt === START ? undefined : tree.shape.id(prompt);
      const draft = promptId && tree.navigate(promptId).draft;
      if (!draft) throw new OffshootError("NOT_FOUND", "No prompt comes before that message.");
      return { entryId: promptId, ...draft };
    },
  ),

  route(
    "get",
    "/api/sessions/:id/entries/:entryId/image",
    { summary: "One of an entry's images", query: z.object({ index: z.coerce.number().int().min(0) }) },
    async ({ id, entryId, query, service }) => {
      const [entry] = (await service.tree(id)).entries([entryId]);
      const content = entry?.type === "message" ? entry.message.content : entry?.content;
      const image = contentBlocks(content).filter((block) => block.type === "image")[query.index];
      if (!image || !IMAGE_TYPES.includes(image.mimeType))
        throw new OffshootError(
          "NOT_FOUND",
          "That entry has no such image, or none of a type that is safe to show.",
        );
      const headers = {
        "content-type": image.mimeType,
        "cache-control": "private, max-age=3600",
        "x-content-type-options": "nosniff",
      };
      return new Response(Buffer.from(image.data, "base64"), { headers });
    },
  ),
];
