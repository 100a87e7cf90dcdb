import { TURNS } from "@offshoot/client/internal";
import type { Disposition, PromptOptions } from "@offshoot/runtime";
import { describeError } from "../describe-error.ts";
import { implementLive, type LiveContext } from "./live.ts";

export const turns = implementLive(TURNS, {
  prompt: ({ message, requestId, ...options }, context) => prompt(context, message, options, requestId),
  steer: ({ message, ...options }, context) =>
    prompt(context, message, { ...options, streamingBehavior: "steer" }),
  follow_up: ({ message, ...options }, context) =>
    prompt(context, message, { ...options, streamingBehavior: "followUp" }),
  abort: (_, { runtime }) => runtime.abort(),
  take_back_queue: (_, { runtime }) => ({ prompts: runtime.takeBackQueue() }),
  bash: ({ command, ...options }, { runtime }) => runtime.bash(command, options),
  abort_bash: (_, { runtime }) => runtime.abortBash(),
  abort_setup: (_, { runtime }) => runtime.abortSetUp(),
  compact: ({ customInstructions, ...placement }, { runtime }) =>
    runtime.compact(customInstructions, placement),
  extension_ui_response: ({ id, ...answer }, { runtime }) => ({ answered: runtime.answerDialog(id, answer) }),
});

async function prompt(
  { runtime, publish }: LiveContext,
  message: string,
  options: PromptOptions,
  requestId?: string,
): Promise<{ disposition: Disposition }> {
  const { disposition, finished } = await runtime.prompt(message, options);
  if (disposition !== "queued") {
    void finished.then(({ status, text, leafId, error, refused }) =>
      publish({
        type: "prompt_done",
        status,
        leafId,
        ...(refused && { refused }),
        ...(requestId !== undefined && { requestId, text }),
        ...(error ? describeError(error) : {}),
      }),
    );
  }
  return { disposition };
}
