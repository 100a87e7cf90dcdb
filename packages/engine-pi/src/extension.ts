// Runs inside the user's own pi, so it imports nothing of pi's but types.
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { CheckpointRecorder } from "@offshoot/runtime";
import { HOSTED, hookPrompts } from "./checkpoint-hooks.ts";

const LOOK_MS = 50;

/** Takes Offshoot's checkpoints in pi's own terminal. */
export default function checkpoints(pi: ExtensionAPI): void {
  let current: { file: string; recorder: CheckpointRecorder } | undefined;
  const recorderFor = ({ sessionManager, cwd, ui }: ExtensionContext): CheckpointRecorder | undefined => {
    const file = sessionManager.getSessionFile();
    if (!file || HOSTED in sessionManager) return undefined;
    if (current?.file !== file)
      current = {
        file,
        recorder: new CheckpointRecorder({
          cwd,
          sessionFile: file,
          warn: (message) => ui.notify(message, "warning"),
          onSlow: () => ui.notify("Offshoot is taking a checkpoint of the files…"),
        }),
      };
    return current.recorder;
  };
  const append = hookPrompts(pi, recorderFor);

  // No event follows the user's command, and taking it over would shut out other extensions. So we watch for its entry.
  let watching: NodeJS.Timeout | undefined;
  pi.on("before_agent_start", () => clearInterval(watching));
  pi.on("session_shutdown", () => clearInterval(watching));
  pi.on("user_bash", async (_, context) => {
    const recorder = recorderFor(context);
    if (!recorder || !context.isIdle()) return;
    clearInterval(watching);
    await recorder.start(append);
    const { sessionManager } = context;
    const startId = sessionManager.getLeafId();
    watching = setInterval(() => {
      let entry = sessionManager.getLeafEntry();
      while (entry?.parentId && entry.id !== startId && entry.type !== "message")
        entry = sessionManager.getEntry(entry.parentId);
      if (entry?.type !== "message") return;
      clearInterval(watching);
      void recorder.end(append);
    }, LOOK_MS).unref();
  });
}
