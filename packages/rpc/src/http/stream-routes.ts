import { noInput, ofSession } from "@offshoot/client/internal";
import { parseWith } from "../parse.ts";
import { eventStream } from "./event-stream.ts";
import type { Route } from "./route.ts";

export const STREAM_ROUTES: Route[] = [
  {
    name: "follow_store",
    method: "GET",
    path: "/api/events",
    summary: "Changes to the store, by any program",
    input: noInput,
    output: "text/event-stream",
    handle({ headers }, { watcher }) {
      watcher.watch();
      return eventStream(
        watcher.channel,
        { type: "connected", sessionListVersion: watcher.version },
        headers.get("last-event-id") ?? undefined,
      );
    },
  },
  {
    name: "follow_session",
    method: "GET",
    path: "/api/agent/:id/events",
    summary: "The session's events",
    input: ofSession,
    output: "text/event-stream",
    handle({ given, headers }, service) {
      const { sessionId } = parseWith(ofSession, given, "request");
      service.pathOf(sessionId);
      const isStreaming = service.registry.get(sessionId)?.runtime?.activity === "turn";
      return eventStream(
        service.registry.channel(sessionId),
        { type: "connected", sessionId, isStreaming },
        headers.get("last-event-id") ?? undefined,
      );
    },
  },
];
