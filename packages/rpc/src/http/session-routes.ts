import { OperationLog } from "@offshoot/session-files";
import { contentBlocks, OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import type { SearchReply, SessionsReply } from "../replies.ts";
import { branchTree } from "../views/branch-tree.ts";
import { historyPage } from "../views/history.ts";
import { sessionInfo } from "../views/session-info.ts";
import { activeMilliseconds, sessionStats } from "../views/stats.ts";
import { runningSessions, runningState } from "./agent-routes.ts";
import { eventStream } from "./event-stream.ts";
import { count, flag, type Route, route } from "./route.ts";

const OK = { ok: true };
const page = z.object({
  leafId: z.string().optional(),
  tail: count(100_000, 50),
  deferThinking: flag,
  deferMedia: flag,
});

export const SESSION_ROUTES: Route[] = [
  route(
    "get",
    "/api/sessions",
    { summary: "Every session, the most recently active first" },
    (server): SessionsReply => {
      const { sessions, problems } = server.watcher.list();
      const recent = sessions.sort((a, b) => Date.parse(b.modified) - Date.parse(a.modified));
      return { sessions: recent.map(sessionInfo), problems, ...runningSessions(server) };
    },
  ),

  route(
    "post",
    "/api/sessions",
    { summary: "Make an empty session in a folder, starting no agent", body: z.object({ cwd: z.string() }) },
    ({ body, service }) => ({ ...OK, sessionId: service.create(body.cwd) }),
  ),

  route(
    "get",
    "/api/sessions/search",
    {
      summary: "Search every branch of every session",
      query: z.object({ q: z.string().max(1000).default(""), limit: count(1000, 20) }),
    },
    async ({ query, service, watcher }): Promise<SearchReply> => {
      const { results, truncated } = await service.store.searchAsync(query.q, {
        limit: query.limit,
        onProgress: (progress) => watcher.reportIndexing(progress),
      });
      const byPath = new Map(watcher.list().sessions.map((session) => [session.path, session]));
      const hits = results.flatMap((hit) => {
        const session = byPath.get(hit.path);
        const [start, end] = hit.matches[0] ?? [0, 0];
        const parts = {
          before: hit.snippet.slice(0, start),
          match: hit.snippet.slice(start, end),
          after: hit.snippet.slice(end),
        };
        return session ? { ...hit, ...parts, session: sessionInfo(session) } : [];
      });
      return { results: hits, truncated };
    },
  ),

  route(
    "get",
    "/api/sessions/:id",
    {
      summary: "A session: its branches, its latest messages and its totals",
      query: page.extend({ tree: z.literal("summary").optional() }),
    },
    async ({ id, query, service }) => {
      const session = await service.read(id);
      const info = service.info(id);
      const { tree } = session;
      const leafId = query.leafId ?? session.getLeafId();
      return {
        sessionId: id,
        filePath: info.path,
        info: sessionInfo(info),
        leafId,
        tree: branchTree(tree, query.tree === "summary"),
        treeFormat: query.tree,
        snapshotRevision: `${info.size}-${leafId}`,
        context: historyPage(tree, leafId, query),
        stats: sessionStats(tree),
        totalActiveMs: activeMilliseconds(tree),
        warnings: session.getDiagnostics(),
      };
    },
  ),

  route(
    "get",
    "/api/sessions/:id/context",
    { summary: "A page of a branch's messages", query: page.extend({ before: z.string().optional() }) },
    async ({ id, query, service }) => {
      const session = await service.read(id);
      return {
        context: historyPage(session.tree, query.leafId ?? session.getLeafId(), query),
        tail: query.tail,
        before: query.before ?? null,
      };
    },
  ),

  route(
    "get",
    "/api/sessions/:id/entries/:entryId",
    { summary: "One entry, whole" },
    async ({ id, entryId, service }) => ({
      entry: (await service.tree(id)).entries([entryId])[0],
    }),
  ),

  route(
    "get",
    "/api/sessions/:id/entries/:entryId/thinking",
    {
      summary: "Thinking that was deferred",
      query: z.object({ blockIndex: z.coerce.number().int().min(0) }),
    },
    async ({ id, entryId, query, service }) => {
      const [entry] = (await service.tree(id)).entries([entryId]);
      const content = entry?.type === "message" ? entry.message.content : undefined;
      const [block] = contentBlocks(Array.isArray(content) ? [content[query.blockIndex]] : []);
      if (block?.type !== "thinking")
        throw new OffshootError("NOT_FOUND", `Block ${query.blockIndex} of that entry is not thinking.`);
      return { thinking: block.thinking };
    },
  ),

  route(
    "get",
    "/api/sessions/:id/state",
    { summary: "The session's state, if it is loaded" },
    ({ id, service }) => {
      service.pathOf(id);
      return runningState(service, id);
    },
  ),

  route(
    "get",
    "/api/sessions/:id/family",
    { summary: "The session's ancestors and their forks" },
    ({ id, service }) => service.store.family(service.pathOf(id)),
  ),

  route(
    "patch",
    "/api/sessions/:id",
    { summary: "Rename a session", body: z.object({ name: z.string() }) },
    async ({ id, body, service }) => {
      await service.execute(id, { type: "set_session_name", fields: body });
      return OK;
    },
  ),

  route("get", "/api/sessions/:id/labels", { summary: "The session's labels" }, async ({ id, service }) => ({
    labels: [...(await service.tree(id)).labels()].map(([entryId, label]) => ({ entryId, label })),
  })),

  route(
    "put",
    "/api/sessions/:id/labels/:entryId",
    { summary: "Label an entry; null clears it", body: z.object({ label: z.string().nullable() }) },
    async ({ id, entryId, body, service }) => {
      await service.execute(id, { type: "set_label", fields: { entryId, ...body } });
      return OK;
    },
  ),

  route(
    "get",
    "/api/sessions/:id/diagnostics",
    { summary: "The damage in a session's file" },
    async ({ id, service }) => ({
      diagnostics: (await service.read(id)).getDiagnostics(),
    }),
  ),

  route(
    "post",
    "/api/sessions/:id/repair",
    { summary: "Mend a session's file, keeping a backup" },
    async ({ id, service }) => {
      if (service.registry.get(id)?.isBusy)
        throw new OffshootError(
          "SESSION_BUSY",
          "Cannot repair a session while it is running. Wait for it, or abort it.",
        );
      return service.store.open(await service.release(id)).repair();
    },
  ),

  route(
    "delete",
    "/api/sessions/:id",
    { summary: "Stop a session and move it to the trash" },
    async ({ id, service }) => {
      const trashed = await service.trash(id);
      return { ...OK, trashed, operationId: OperationLog.idOf(trashed) };
    },
  ),

  route("get", "/api/trash", { summary: "The trashed sessions" }, ({ service }) => ({
    sessions: service.store.listTrash(),
  })),

  route(
    "post",
    "/api/trash/:id/restore",
    { summary: "Restore a session, by its id or its trashId" },
    async ({ id, service }) => {
      const trashed = service.store.listTrash().find((item) => item.id === id || item.trashId === id);
      if (!trashed) throw new OffshootError("SESSION_NOT_FOUND", "That session is not in the trash.");
      const { id: sessionId, operationId } = await service.operations.restoreSession(trashed.trashId);
      return { ...OK, sessionId, operationId };
    },
  ),

  route(
    "get",
    "/api/events",
    { summary: "Changes to the store, by any program", streams: true },
    ({ watcher, headers }) => {
      watcher.watch();
      return eventStream(
        watcher.channel,
        { type: "connected", sessionListVersion: watcher.version },
        headers.get("last-event-id") ?? undefined,
      );
    },
  ),
];
