import { join } from "node:path";
import { ModelRuntime } from "@earendil-works/pi-coding-agent";

export interface WatchedModels {
  modelRuntime: ModelRuntime;
  /** Resolves when every refresh that has been started has ended. */
  settled(): Promise<unknown>;
}

/**
 * pi's models, as its own start-up makes them. Each provider that is registered starts a refresh that pi does not wait for.
 * One of those that ends late cancels the refresh that was waited for, and a provider then seems not to be set up.
 */
export async function createModelRuntime(agentDir: string, signal: AbortSignal): Promise<WatchedModels> {
  const modelRuntime = await ModelRuntime.create({
    authPath: join(agentDir, "auth.json"),
    modelsPath: join(agentDir, "models.json"),
    signal,
  });
  const running = new Set<Promise<unknown>>();
  const refresh = modelRuntime.refresh.bind(modelRuntime);
  modelRuntime.refresh = (options) => {
    const refreshing = refresh(options).finally(() => running.delete(refreshing));
    running.add(refreshing);
    return refreshing;
  };
  return { modelRuntime, settled: () => Promise.allSettled(running) };
}
