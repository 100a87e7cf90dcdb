import type { ModelInfo, Runtime, RuntimeForkResult } from "@offshoot/runtime";
import { entryText, OffshootError, typedText } from "@offshoot/session-format";
import { describeError } from "../describe-error.ts";
import type { SessionEvent } from "../event-types.ts";
import { requireFolder } from "../parse.ts";
import { branchTree } from "../views/branch-tree.ts";
import { liveState, wireModel } from "../views/state.ts";
import { sessionStats } from "../views/stats.ts";
import type { Command, CommandType, FieldsOf } from "./schemas.ts";

export interface CommandContext {
  runtime: Runtime;
  /** Sends an event to the session's listeners. */
  publish(event: SessionEvent): void;
  /** Tells the server where a session that was just made is. */
  noteSession(id: string, file: string): void;
}

export interface Forked
  extends Pick<
    Extract<RuntimeForkResult, { cancelled: false }>,
    "selectedText" | "selectedImages" | "selections" | "worktree" | "notes"
  > {
  cancelled: boolean;
  newSessionId?: string;
  /** pi's name for `selectedText`. */
  text?: string;
}

/** These must get through while another command waits: to stop it, answer it, or see why it waits. */
export const URGENT: readonly CommandType[] = [
  "abort",
  "abort_bash",
  "abort_retry",
  "clear_queue",
  "extension_ui_response",
  "get_state",
  "take_back_queue",
];
/** These reply when their work ends, and later commands do not wait for that. */
export const LONG_RUNNING: readonly CommandType[] = ["bash", "compact"];

const HANDLERS = {
  prompt: ({ message, requestId, ...options }, context) => prompt(context, message, options, requestId),
  steer: ({ message, ...options }, context) =>
    prompt(context, message, { ...options, streamingBehavior: "steer" }),
  follow_up: ({ message, ...options }, context) =>
    prompt(context, message, { ...options, streamingBehavior: "followUp" }),
  abort: (_, { runtime }) => runtime.abort(),
  abort_retry: (_, { runtime }) => runtime.abortRetry(),
  clear_queue: (_, { runtime }) => runtime.clearQueue(),
  take_back_queue: (_, { runtime }) => ({ prompts: runtime.takeBackQueue() }),
  bash: ({ command, id, ...options }, { runtime }) => runtime.bash(command, { ...options, id }),
  abort_bash: (_, { runtime }) => runtime.abortBash(),
  compact: ({ customInstructions, ...placement }, { runtime }) =>
    runtime.compact(customInstructions, placement),
  extension_ui_response: ({ id, ...answer }, { runtime }) => ({ answered: runtime.answerDialog(id, answer) }),

  fork: ({ entryId, cwd, ...options }, context) =>
    forked(
      context,
      context.runtime.fork(entryId, { ...options, cwd: cwd === undefined ? cwd : requireFolder(cwd) }),
    ),
  fork_branch: ({ entryId, name }, context) =>
    forked(context, context.runtime.fork(entryId, { position: "at", name })),
  clone: async (fields, context): Promise<Forked> => {
    if (!fields.static) return forked(context, context.runtime.fork(fields.leafId, { position: "at" }));
    const { sessionId, file } = context.runtime.session.clone();
    context.noteSession(sessionId, file);
    return { cancelled: false, newSessionId: sessionId };
  },
  navigate_tree: ({ targetId, ...options }, { runtime }) => runtime.navigateTree(targetId, options),
  restore: ({ entryId, position, ...options }, { runtime }) =>
    runtime.files.restore({ entryId, position }, options),
  undo_restore: (options, { runtime }) => runtime.files.undoRestore(options),
  set_session_name: ({ name }, { runtime }) => runtime.setName(name),
  set_label: ({ entryId, label }, { runtime }) => runtime.setLabel(entryId, label ?? undefined),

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
    if (since !== undefined && !ids.includes(since))
      throw new OffshootError("INVALID_ENTRY", `This session has no entry ${JSON.stringify(since)}.`);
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
} satisfies Handlers;

type Handlers = { [Type in CommandType]: (fields: FieldsOf<Type>, context: CommandContext) => unknown };

export type ResultOf<Type extends CommandType> = Awaited<ReturnType<(typeof HANDLERS)[Type]>>;

export async function runCommand<Type extends CommandType>(
  { type, fields }: Command<Type>,
  context: CommandContext,
): Promise<unknown> {
  const handlers: Handlers = HANDLERS;
  return handlers[type](fields, context);
}

async function prompt(
  { runtime, publish }: CommandContext,
  message: string,
  options: Parameters<Runtime["prompt"]>[1],
  requestId?: string,
): Promise<{ disposition: string }> {
  const { disposition, finished } = await runtime.prompt(message, options);
  if (disposition !== "queued") {
    void finished.then(({ status, text, leafId, error }) =>
      publish({
        type: "prompt_done",
        status,
        leafId,
        ...(requestId !== undefined && { requestId, text }),
        ...(error ? describeError(error) : {}),
      }),
    );
  }
  return { disposition };
}

async function forked({ noteSession }: CommandContext, forking: Promise<RuntimeForkResult>): Promise<Forked> {
  const result = await forking;
  if (result.cancelled) return result;
  const { sessionFile, switched: _switched, ...rest } = result;
  noteSession(result.newSessionId, sessionFile);
  return { ...rest, text: result.selectedText };
}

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
