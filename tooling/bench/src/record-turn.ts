import { type AppendCustom, CheckpointRecorder } from "@offshoot/runtime";
import type { SessionManager, StoreOptions } from "@offshoot/session-manager";

/** A prompt and some work, between two real checkpoints. Returns the prompt's id. It throws if either is skipped. */
export async function recordTurn(
  session: SessionManager,
  store: StoreOptions,
  prompt: string,
  work: () => void,
): Promise<string> {
  const recorder = new CheckpointRecorder({
    cwd: session.getCwd(),
    sessionFile: session.getSessionFile() ?? "",
    store,
    warn: (message) => {
      throw new Error(message);
    },
  });
  const append: AppendCustom = ({ customType, data }) => void session.appendCustomEntry(customType, data);
  await recorder.start(append);
  const promptId = session.appendMessage({ role: "user", content: prompt });
  work();
  await recorder.end(append);
  return promptId;
}
