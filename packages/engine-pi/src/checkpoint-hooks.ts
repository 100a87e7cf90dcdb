import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { AppendCustom, CheckpointRecorder } from "@offshoot/runtime";

/** Set on the session manager of an agent that Offshoot runs, which takes its own checkpoints. */
export const HOSTED: unique symbol = Symbol.for("offshoot.hosted");

/** Brackets each prompt's work with checkpoints, in our engine and in pi's terminal alike. */
export function hookPrompts(
  pi: ExtensionAPI,
  recorderFor: (context: ExtensionContext) => CheckpointRecorder | undefined,
): AppendCustom {
  const append: AppendCustom = ({ customType, data }) => pi.appendEntry(customType, data);
  /** Whether a start checkpoint is waiting for its prompt. */
  let isReady = false;
  let isRunning = false;
  const start = async (context: ExtensionContext): Promise<void> => {
    [isReady, isRunning] = [true, true];
    await recorderFor(context)?.start(append);
  };

  pi.on("before_agent_start", (_, context) => start(context));
  // An extension can start a run with no prompt.
  pi.on("agent_start", (_, context) => (isRunning ? undefined : start(context)));
  // A prompt that steers or follows up comes inside a run, and has only this event.
  pi.on("message_start", async ({ message }, context) => {
    if (message.role === "user" && !isReady) await start(context);
    if (message.role === "user" || message.role === "assistant") isReady = false;
  });
  const end = async (_: unknown, context: ExtensionContext): Promise<void> => {
    [isReady, isRunning] = [false, false];
    await recorderFor(context)?.end(append);
  };
  pi.on("agent_settled", end);
  pi.on("session_shutdown", end);
  return append;
}
