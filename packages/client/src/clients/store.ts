import { offshootClient } from "../call.ts";
import type { InputOf, OutputOf } from "../operations/table.ts";
import type { AgentInfo } from "../replies/agent.ts";
import type { ModelsReply, SearchReply, SessionsReply } from "../replies/compat/pi-web.ts";
import type { Garbage } from "../replies/files.ts";
import type { Folder, ServerInfo } from "../replies/machine.ts";
import type { TrashedSession } from "../replies/sessions.ts";
import type { ClientOptions } from "../request.ts";

/** The store as a whole, and the machine that it is on. */
export interface StoreClient {
  server(): Promise<ServerInfo>;
  list(): Promise<SessionsReply>;
  search(query: string, signal?: AbortSignal): Promise<SearchReply>;
  create(cwd: string): Promise<{ sessionId: string }>;
  repair(sessionId: string): Promise<OutputOf<"repair_session">>;
  trash(sessionId: string): Promise<{ trashed: TrashedSession; operationId: string }>;
  listTrash(): Promise<{ sessions: TrashedSession[] }>;
  restore(trashId: string): Promise<{ sessionId: string; operationId: string }>;
  collectGarbage(options: InputOf<"collect_garbage">): Promise<Garbage>;
  projects(): Promise<{ folders: string[] }>;
  folder(path: string): Promise<Folder>;
  agents(): Promise<{ agents: AgentInfo[] }>;
  /** Of the default agent, or of the one that is named. */
  models(cwd: string, driver?: string): Promise<ModelsReply>;
}

export function storeClient(options: ClientOptions = {}): StoreClient {
  const client = offshootClient(options);
  return {
    server: () => client.get_server(),
    list: () => client.list_sessions(),
    search: (q, signal) => client.search_sessions({ q }, { signal }),
    create: (cwd) => client.create_session({ cwd }),
    repair: (sessionId) => client.repair_session({ sessionId }),
    trash: (sessionId) => client.trash_session({ sessionId }),
    listTrash: () => client.list_trash(),
    restore: (trashId) => client.restore_session({ sessionId: trashId }),
    collectGarbage: (request) => client.collect_garbage(request),
    projects: () => client.list_projects(),
    folder: (path) => client.list_folders({ path }),
    agents: () => client.list_agents(),
    models: (cwd, driver) => client.list_models({ cwd, driver }),
  };
}
