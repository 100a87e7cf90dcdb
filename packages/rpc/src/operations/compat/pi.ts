import { PI } from "@offshoot/client/internal";
import type { ModelInfo, Runtime } from "@offshoot/runtime";
import { entryText, typedText } from "@offshoot/session-format";
import { noSuchEntry } from "@offshoot/session-format/internal/shared";
import { branchTree } from "../../compat/branch-tree.ts";
import { liveState, wireModel } from "../../compat/state.ts";
import { sessionStats } from "../../compat/stats.ts";
import { implementLive } from "../live.ts";

export const pi = implementLive(PI, {
  abort_retry: (_, { runtime }) => runtime.abortRetry(),
  clear_queue: (_, { runtime }) => runtime.clearQueue(),

  set_model: async ({ provider, modelId }, { runtime }) => {
    await runtime.setModel(`${provider}/${modelId}`);
    return liveState(runtime).model;
  },
  cycle_model: async (_, { runtime }) => {
    const { models, enabledModels = [] } = await runtime.getCapabilities();
    const isScoped = enabledModels.length > 0;
    const ring: typeof enabledModels = isScoped ? enabledModels : models;
    const next = after(ring.find(isCurrentIn(runtime)), ring);
    if (!next) return null;
    await runtime.setModel(`${next.provider}/${next.modelId}`);
    if (next.thinkingLevel) await runtime.setThinkingLevel(next.thinkingLevel);
    const { model, thinkingLevel } = liveState(runtime);
    return { model, thinkingLevel, isScoped };
  },
  set_thinking_level: ({ level }, { runtime }) => runtime.setThinkingLevel(level),
  cycle_thinking_level: async (_, { runtime }) => {
    const levels = (await modelsOf(runtime)).current?.thinkingLevels ?? [];
    const level = after(runtime.getState().thinkingLevel, levels);
    if (level) await runtime.setThinkingLevel(level);
    return level ? { level } : null;
  },
  set_steering_mode: ({ mode }, { runtime }) => runtime.configure({ steeringMode: mode }),
  set_follow_up_mode: ({ mode }, { runtime }) => runtime.configure({ followUpMode: mode }),
  set_auto_compaction: ({ enabled }, { runtime }) => runtime.configure({ autoCompactionEnabled: enabled }),
  set_auto_retry: ({ enabled }, { runtime }) => runtime.configure({ autoRetryEnabled: enabled }),

  get_state: (_, { runtime }) => liveState(runtime),
  get_available_models: async (_, { runtime }) => ({
    models: (await modelsOf(runtime)).models.map(wireModel),
  }),
  get_available_thinking_levels: async (_, { runtime }) => ({
    levels: (await modelsOf(runtime)).current?.thinkingLevels ?? ["off"],
  }),
  get_commands: async (_, { runtime }) => ({ commands: (await runtime.getCapabilities()).commands }),
  get_messages: (_, { runtime }) => ({ messages: runtime.session.buildSessionContext().messages }),
  get_entries: ({ since }, { runtime: { session } }) => {
    const ids = session.tree.outline().map(({ id }) => id);
    if (since !== undefined && !ids.includes(since)) throw noSuchEntry(since);
    return {
      entries: session.tree.entries(ids.slice(ids.indexOf(since ?? "") + 1)),
      leafId: session.getLeafId(),
    };
  },
  get_tree: (_, { runtime: { session } }) => ({
    tree: branchTree(session.tree, false),
    leafId: session.getLeafId(),
  }),
  get_fork_messages: (_, { runtime: { session } }) => {
    const prompts = session.tree.outline().flatMap(({ id, kind }) => (kind === "user" ? id : []));
    return {
      messages: session.tree.entries(prompts).map((entry) => ({ entryId: entry.id, text: typedText(entry) })),
    };
  },
  get_last_assistant_text: (_, { runtime: { session } }) => {
    const { tree } = session;
    const last = tree.path(session.getLeafId()).findLast((id) => tree.kindOf(id) === "assistant");
    return { text: last === undefined ? null : tree.entries([last]).map(entryText).join("") };
  },
  get_session_stats: (_, { runtime }) => {
    const { sessionId, sessionFile, contextUsage } = liveState(runtime);
    return { sessionId, sessionFile, ...sessionStats(runtime.session.tree), contextUsage };
  },
});

async function modelsOf(runtime: Runtime): Promise<{ models: ModelInfo[]; current: ModelInfo | undefined }> {
  const { models } = await runtime.getCapabilities();
  return { models, current: models.find(isCurrentIn(runtime)) };
}

function isCurrentIn(runtime: Runtime): (model: Pick<ModelInfo, "provider" | "modelId">) => boolean {
  const { model } = runtime.getState();
  return ({ provider, modelId }) => provider === model?.provider && modelId === model.modelId;
}

/** The next in a ring; undefined if there is nothing to choose between. */
function after<Item>(current: Item | undefined, items: readonly Item[]): Item | undefined {
  return items.length > 1
    ? items[((current === undefined ? -1 : items.indexOf(current)) + 1) % items.length]
    : undefined;
}
