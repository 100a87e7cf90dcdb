// The replies of the routes that `storeClient` calls. The routes are held to these types.
import type { ForeignStore } from "@offshoot/interop";
import type { ModelInfo } from "@offshoot/runtime";
import type { SearchHit, StoreProblem } from "@offshoot/session-manager";
import type { WireSessionInfo } from "./views/session-info.ts";

export interface ServerInfo {
  /** For every page to show. */
  notice?: string;
}

export interface ImportSources {
  stores: (Omit<ForeignStore, "files"> & { fileCount: number })[];
}

export interface RunningSessions {
  sessionListVersion: number;
  runningSessionIds: string[];
  completionNotificationSuppressedSessionIds: string[];
}

export interface SessionsReply extends RunningSessions {
  sessions: WireSessionInfo[];
  problems: StoreProblem[];
}

export interface SearchReply {
  results: (SearchHit & { session: WireSessionInfo })[];
  truncated: boolean;
}

export interface ModelsReply {
  modelList: ModelInfo[];
  defaultModel: Pick<ModelInfo, "provider" | "modelId"> | null;
  defaultThinkingLevel: string;
}
