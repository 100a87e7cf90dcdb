import type { Garbage, GarbageOptions } from "@offshoot/runtime";
import type { RepairResult, TrashedSession } from "@offshoot/session-manager";
import type { Folder } from "../http/folder-routes.ts";
import type { ModelsReply, SearchReply, ServerInfo, SessionsReply } from "../replies.ts";
import { type ClientOptions, requestJson, sessionPath, withQuery } from "./request.ts";

/** The store as a whole, and the machine that it is on. */
export interface StoreClient {
  server(): Promise<ServerInfo>;
  list(): Promise<SessionsReply>;
  search(query: string, signal?: AbortSignal): Promise<SearchReply>;
  create(cwd: string): Promise<{ sessionId: string }>;
  repair(sessionId: string): Promise<RepairResult>;
  trash(sessionId: string): Promise<{ trashed: TrashedSession; operationId: string }>;
  listTrash(): Promise<{ sessions: TrashedSession[] }>;
  restore(trashId: string): Promise<{ sessionId: string; operationId: string }>;
  collectGarbage(options: Omit<GarbageOptions, "onProgress">): Promise<Garbage>;
  projects(): Promise<{ folders: string[] }>;
  folder(path: string): Promise<Folder>;
  models(cwd: string): Promise<ModelsReply>;
}

export function storeClient(options: ClientOptions = {}): StoreClient {
  return {
    server: () => requestJson("GET", "/api/server", options),
    list: () => requestJson("GET", "/api/sessions", options),
    search: (q, signal) => requestJson("GET", withQuery("/api/sessions/search", { q }), options, { signal }),
    create: (cwd) => requestJson("POST", "/api/sessions", options, { body: { cwd } }),
    repair: (id) => requestJson("POST", `${sessionPath(id)}/repair`, options),
    trash: (id) => requestJson("DELETE", sessionPath(id), options),
    listTrash: () => requestJson("GET", "/api/trash", options),
    restore: (trashId) => requestJson("POST", `/api/trash/${encodeURIComponent(trashId)}/restore`, options),
    collectGarbage: (body) => requestJson("POST", "/api/gc", options, { body }),
    projects: () => requestJson("GET", "/api/projects", options),
    folder: (path) => requestJson("GET", withQuery("/api/folders", { path }), options),
    models: (cwd) => requestJson("GET", withQuery("/api/models", { cwd }), options),
  };
}
