import type { ModelInfo, Queue, Runtime, RuntimeState } from "@offshoot/runtime";

type Model = Pick<ModelInfo, "provider" | "modelId">;

/** The state in the terms of both pi and pi-web. */
export interface LiveState
  extends Partial<NonNullable<RuntimeState["settings"]>>,
    Pick<RuntimeState, "leafId" | "thinkingLevel" | "dialogs" | "contextUsage"> {
  sessionId: string;
  sessionFile: string | undefined;
  sessionName: string | undefined;
  isStreaming: boolean;
  isPromptRunning: boolean;
  isBashRunning: boolean;
  isCompacting: boolean;
  model: (Model & Partial<ModelInfo> & { id: string }) | null;
  messageCount: number;
  pendingMessageCount: number;
  queuedMessages: Queue;
}

export function liveState(runtime: Runtime): LiveState {
  const { session } = runtime;
  const { activity, model, modelInfo, queue, settings, ...state } = runtime.getState();
  return {
    sessionId: session.getSessionId(),
    sessionFile: session.getSessionFile(),
    sessionName: session.getSessionName(),
    isStreaming: activity === "turn",
    isPromptRunning: activity === "turn",
    isBashRunning: activity === "shell",
    isCompacting: activity === "compaction",
    model: wireModel(modelInfo ?? model),
    messageCount: session.buildSessionContext().messages.length,
    pendingMessageCount: queue.steering.length + queue.followUp.length,
    queuedMessages: queue,
    ...settings,
    ...state,
  };
}

/** pi calls a model's id `id` in some replies and `modelId` in others, so we give both. */
export function wireModel<Given extends Model>(model: Given | null): (Given & { id: string }) | null {
  return model && { ...model, id: model.modelId };
}
