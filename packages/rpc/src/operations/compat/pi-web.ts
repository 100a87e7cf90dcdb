import { existsSync } from "node:fs";
import type { ModelsReply } from "@offshoot/client";
import { type LoadedState, PI_WEB, type RunningSessions } from "@offshoot/client/internal";
import { type ModelInfo, Runtime } from "@offshoot/runtime";
import { contentBlocks, OffshootError } from "@offshoot/session-format";
import { type SearchResults, SessionManager } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";
import { branchTree } from "../../compat/branch-tree.ts";
import { historyPage } from "../../compat/history.ts";
import { sessionInfo } from "../../compat/session-info.ts";
import { liveState, wireModel } from "../../compat/state.ts";
import { activeMilliseconds, sessionStats } from "../../compat/stats.ts";
import { requireFolder } from "../../folders.ts";
import type { SessionService } from "../../sessions/service.ts";
import { withPlaces } from "../../views/hit-places.ts";
import { branching } from "../branching.ts";
import { OK } from "../operation.ts";
import { implement, perform } from "../perform.ts";
import { tools } from "../tools.ts";
import { turns } from "../turns.ts";
import { pi } from "./pi.ts";

export const piWeb = implement(PI_WEB, {
  list_sessions: (_, { service }) => {
    const { sessions, problems } = service.watcher.list();
    const recent = sessions.sort((a, b) => Date.parse(b.modified) - Date.parse(a.modified));
    return { sessions: recent.map(sessionInfo), problems, ...runningSessions(service) };
  },

  search_sessions: async ({ q, limit, prefixes, places, partial }, { service }) => {
    const { store, watcher } = service;
    const { results, ...extent } = await new Promise<SearchResults & { partial?: true }>((resolve, reject) =>
      store
        .searchAsync(q, {
          limit,
          prefixes,
          onProgress: (progress) => watcher.reportIndexing(progress),
          onPartial: partial ? (found) => resolve({ ...found, partial }) : undefined,
        })
        .then(resolve, reject),
    );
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
    return { results: places ? await withPlaces(hits, service) : hits, ...extent };
  },

  get_session: async ({ sessionId, tree: treeFormat, ...page }, { service }) => {
    const session = await service.read(sessionId);
    const info = service.info(sessionId);
    const { tree } = session;
    const leafId = page.leafId ?? session.getLeafId();
    return {
      sessionId,
      filePath: info.path,
      info: sessionInfo(info),
      leafId,
      tree: branchTree(tree, treeFormat === "summary"),
      treeFormat,
      snapshotRevision: `${info.size}-${leafId}`,
      context: historyPage(tree, leafId, page),
      stats: sessionStats(tree),
      totalActiveMs: activeMilliseconds(tree),
      warnings: session.getDiagnostics(),
    };
  },

  get_context: async ({ sessionId, ...page }, { service }) => {
    const session = await service.read(sessionId);
    return {
      context: historyPage(session.tree, page.leafId ?? session.getLeafId(), page),
      tail: page.tail,
      before: page.before ?? null,
    };
  },

  get_thinking: async ({ sessionId, entryId, blockIndex }, { service }) => {
    const [entry] = (await service.tree(sessionId)).entries([entryId]);
    const content = entry?.type === "message" ? entry.message.content : undefined;
    const [block] = contentBlocks(Array.isArray(content) ? [content[blockIndex]] : []);
    if (block?.type !== "thinking")
      throw new OffshootError("NOT_FOUND", `Block ${blockIndex} of that entry is not thinking.`);
    return { thinking: block.thinking };
  },

  get_session_state: ({ sessionId }, { service }) => {
    service.pathOf(sessionId);
    return loadedState(service, sessionId);
  },

  rename_session: (input, { service }) => perform(service, branching.set_session_name, input).then(() => OK),

  label_entry: (input, { service }) => perform(service, branching.set_label, input).then(() => OK),

  start_session: async (
    { cwd, type, provider, modelId, thinkingLevel: level, toolNames, ...prompt },
    { service },
  ) => {
    const sessionId = service.create(cwd);
    try {
      if (toolNames) await perform(service, tools.set_tools, { sessionId, toolNames });
      if (service.engine) await perform(service, pi.get_available_models, { sessionId });
      if (provider && modelId) await perform(service, pi.set_model, { sessionId, provider, modelId });
      if (level) await perform(service, pi.set_thinking_level, { sessionId, level });
      if (type === "prompt")
        await perform(service, turns.prompt, { ...prompt, sessionId, message: prompt.message ?? "" });
    } catch (error) {
      await service.discardIfEmpty(sessionId);
      throw error;
    }
    const { model = null, thinkingLevel = "off" } =
      service.registry.get(sessionId)?.runtime?.getState() ?? {};
    return { success: true as const, sessionId, data: null, model, thinkingLevel };
  },

  list_running: (_, { service }) => runningSessions(service),

  get_agent: ({ sessionId }, { service }) => loadedState(service, sessionId),

  renew_lease: ({ sessionId }, { service }) => {
    service.pathOf(sessionId);
    return { success: true as const, renewed: service.registry.channel(sessionId).readerCount };
  },

  list_models: ({ cwd, driver }, { service }) => listModels(service, cwd, driver),
});

function runningSessions({ watcher, registry }: SessionService): RunningSessions {
  return {
    sessionListVersion: watcher.version,
    runningSessionIds: registry.runningIds(),
    completionNotificationSuppressedSessionIds: [],
  };
}

function loadedState({ registry }: SessionService, sessionId: string): LoadedState {
  const runtime = registry.get(sessionId)?.runtime;
  return runtime ? { running: true, state: liveState(runtime) } : { running: false };
}

async function listModels(service: SessionService, folder: string, driver?: string): Promise<ModelsReply> {
  // A worktree that has been freed is not brought back only to list models.
  const checkpoints = new CheckpointStore({ home: service.store.home });
  const freed = existsSync(folder) ? undefined : checkpoints.worktreeOf(folder);
  const cwd = freed ? ([checkpoints.originOf(freed)].find(existsSync) ?? service.store.home) : folder;
  const runtime = await Runtime.load(SessionManager.inMemory(requireFolder(cwd)), {
    engine: service.engine,
    store: service.store.options,
    driver,
  });
  try {
    const { models } = await runtime.getCapabilities();
    const { model, thinkingLevel } = runtime.getState();
    const keyed = <Value>(pick: (model: ModelInfo) => Value): Record<string, Value> =>
      Object.fromEntries(models.map((each) => [`${each.provider}:${each.modelId}`, pick(each)]));
    return {
      models: keyed(({ name }) => name),
      modelList: models.map(wireModel),
      defaultModel: model,
      defaultThinkingLevel: thinkingLevel,
      thinkingLevels: keyed(({ thinkingLevels }) => thinkingLevels),
      thinkingLevelMaps: {},
      thinkingLevelPins: {},
    };
  } finally {
    await runtime.shutdown();
  }
}
