import { type ImportOptions, keepFollowing } from "@offshoot/interop";
import type { SessionService } from "./service.ts";

/** How the server imports: a session that it has loaded lets go of its file, unless a turn is running in it. */
export function importOptionsOf({ store, registry }: SessionService): ImportOptions {
  return {
    store,
    onLocked: async (sessionId) => {
      await registry.settled(sessionId);
      // Lending a session ends by freeing its lock. Its runtime then takes in the import as it does pi's appends.
      await registry
        .get(sessionId)
        ?.use((runtime) => runtime.withSession("import into it", async () => undefined));
    },
  };
}

/** Follows Claude Code and Codex whenever that is turned on, until the service closes. */
export function followWhileServing(service: SessionService): void {
  const { watcher } = service;
  void service.track((signal) =>
    keepFollowing({
      ...importOptionsOf(service),
      signal,
      onChange: () => watcher.channel.readerCount > 0 && watcher.list(),
      onError: (message) => watcher.channel.publish({ type: "warning", message }),
    }),
  );
}
