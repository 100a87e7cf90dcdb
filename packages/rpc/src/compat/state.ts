import type { LiveState } from "@offshoot/client/internal";
import type { ModelInfo, Runtime } from "@offshoot/runtime";

type Model = Pick<ModelInfo, "provider" | "modelId">;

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
    model: model && wireModel(modelInfo ?? model),
    messageCount: session.buildSessionContext().messages.length,
    pendingMessageCount: queue.steering.length + queue.followUp.length,
    queuedMessages: queue,
    ...settings,
    ...state,
  };
}

/** pi calls a model's id `id` in some replies and `modelId` in others, so we give both. */
export function wireModel<Given extends Model>(model: Given): Given & { id: string } {
  return { ...model, id: model.modelId };
}
