// Runs inside the user's own pi, so it imports nothing of pi's but types.
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { noteFired, noteTrouble } from "@offshoot/hooks/internal";
import { CheckpointRecorder } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import { hookPrompts } from "./checkpoint-hooks.ts";
import { addCommands } from "./in-terminal/commands.ts";
import { OperationFollower } from "./in-terminal/follower.ts";
import { offerFiles } from "./in-terminal/offers.ts";
import { ownFile } from "./in-terminal/session.ts";
import { hookShellCommands } from "./in-terminal/shell-commands.ts";
import { noteTurns } from "./in-terminal/turn-notes.ts";

/** Takes Offshoot's checkpoints in pi's own terminal, and lets the user go back and fork there with the files. */
export default function checkpoints(pi: ExtensionAPI): void {
  let current: { file: string; recorder: CheckpointRecorder } | undefined;
  const recorderFor = (context: ExtensionContext): CheckpointRecorder | undefined => {
    const [file, { cwd, ui }] = [ownFile(context), context];
    if (!file) return undefined;
    if (current?.file !== file)
      current = {
        file,
        recorder: new CheckpointRecorder({
          cwd,
          sessionFile: file,
          warn: (message) => {
            noteTrouble(new SessionStore().home, "pi", message);
            ui.notify(message, "warning");
          },
          onSlow: () => ui.notify("Offshoot is taking a checkpoint of the files…"),
        }),
      };
    return current.recorder;
  };

  // First, so that a note of restored files comes before the prompt's checkpoint.
  const follower = new OperationFollower(pi);
  hookShellCommands(pi, recorderFor, hookPrompts(pi, recorderFor), follower);
  offerFiles(pi, follower);
  noteTurns(pi);
  pi.on("agent_start", (_, context) => {
    if (ownFile(context)) noteFired(new SessionStore().home, "pi");
  });
  let hasCommands = false;
  // Only now is it known that this is no agent of Offshoot's, whose host has its own ways to do these things.
  pi.on("session_start", (_, context) => {
    if (hasCommands || !ownFile(context)) return;
    hasCommands = true;
    addCommands(pi, follower);
  });
}
