import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { AppendCustom, CheckpointRecorder } from "@offshoot/runtime";
import type { OperationFollower } from "./follower.ts";

const LOOK_MS = 50;

/**
 * Brackets the user's `!` commands with checkpoints. No event follows one, and taking it over would shut out other
 * extensions. So we watch for its entry, and give it its variables through pi's own process.
 */
export function hookShellCommands(
  pi: ExtensionAPI,
  recorderFor: (context: ExtensionContext) => CheckpointRecorder | undefined,
  append: AppendCustom,
  follower: OperationFollower,
): void {
  let stop: (() => void) | undefined;
  /** Ends the command that is being watched, if its entry has come. */
  let endIfDone: (() => Promise<void>) | undefined;
  const stopWatching = (): void => {
    stop?.();
    [stop, endIfDone] = [undefined, undefined];
  };
  pi.on("before_agent_start", stopWatching);
  pi.on("session_shutdown", stopWatching);

  pi.on("user_bash", async (_, context) => {
    const recorder = recorderFor(context);
    if (!recorder || !context.isIdle()) return;
    await endIfDone?.();
    stopWatching();
    await follower.catchUp(context);
    const { sessionManager } = context;
    const resume = follower.pause();
    const variables = await recorder.startCommand(append);
    const unset = setVariables({ ...variables, PI_SESSION_ID: sessionManager.getSessionId() });
    const startId = sessionManager.getLeafId();
    const watching = setInterval(() => void endIfDone?.(), LOOK_MS).unref();
    stop = () => {
      clearInterval(watching);
      unset();
      resume();
    };

    let ending: Promise<void> | undefined;
    endIfDone = async () => {
      let entry = sessionManager.getLeafEntry();
      while (entry?.parentId && entry.id !== startId && entry.type !== "message")
        entry = sessionManager.getEntry(entry.parentId);
      if (entry?.type !== "message") return;
      // A command that rewinds is left behind on the old branch, and with it what it had to say.
      const output = entry.message.role === "bashExecution" ? entry.message.output.trim() : undefined;
      ending ??= recorder.end(append).then(() => {
        // The session has ended meanwhile, or a turn has begun.
        if (!stop) return undefined;
        stop();
        return follower.catchUp(context, output || undefined);
      });
      await ending;
    };
  });
}

/** Returns a function that puts them back as they were, once. */
function setVariables(variables: Record<string, string>): () => void {
  const earlier = Object.keys(variables).map((name) => ({ name, value: process.env[name] }));
  Object.assign(process.env, variables);
  return () => {
    for (const { name, value } of earlier.splice(0))
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
  };
}
