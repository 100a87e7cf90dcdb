import type { SessionService } from "../sessions/service.ts";
import { readInbox } from "./read-inbox.ts";

/** Has the store's stream say when the inbox has changed. It is read each time that the watcher polls the store. */
export function watchInbox({ store, watcher }: SessionService): void {
  let known = "[]";
  let isReading = false;
  watcher.onPoll = (sessions) => {
    if (isReading) return;
    isReading = true;
    // A fault is a change too: whoever then asks for the inbox is told of it.
    void readInbox(store, sessions)
      .then(JSON.stringify, String)
      .then((latest) => {
        if (latest !== known) watcher.channel.publish({ type: "inbox_changed" });
        [known, isReading] = [latest, false];
      });
  };
}
