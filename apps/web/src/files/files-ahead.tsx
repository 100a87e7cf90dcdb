import type { Position } from "@offshoot/session-format";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { server } from "../data/api.ts";
import { someOf } from "../ui/words.ts";

/** A sentence for a notice: the files that the session has changed since a point, which a prompt from there would still see. */
export function FilesAhead(point: { sessionId: string; entryId: string; position: Position }): ReactNode {
  const files = useQuery({
    // Under this key, it is asked again after each operation.
    queryKey: ["drift", "since", point],
    queryFn: () => server.get_diff({ ...point, since: true }),
    staleTime: 0,
    gcTime: 0,
  }).data?.files;
  return files?.length
    ? ` The files are still as later turns left them: ${someOf(files.map(({ path }) => path))}.`
    : null;
}
