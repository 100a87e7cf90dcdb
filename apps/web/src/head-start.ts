// Runs before the rest of the app, so that the server works on the first page's data while the browser starts up.
import { usePlace } from "./data/place.ts";
import { familyQuery, queryClient, sessionsQuery } from "./data/queries.ts";
import { transcriptQuery } from "./data/transcript.ts";

const { session, view, visit } = usePlace.getState();
if (session) void queryClient.prefetchQuery(transcriptQuery(session, visit));
else void queryClient.prefetchQuery(sessionsQuery);
if (session && view === "map") {
  void queryClient.prefetchQuery(familyQuery(session));
  import("./map/family-map.tsx").catch(() => undefined);
}
