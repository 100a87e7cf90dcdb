import type { SessionDiff } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { Files } from "lucide-react";
import type { ReactNode } from "react";
import { server } from "../data/api.ts";
import { activityOf, useTranscript } from "../data/transcript.ts";
import { KeptFiles } from "../files/kept-files.tsx";
import { offerRestore } from "../files/restore-dialog.tsx";
import { Button } from "../ui/button.tsx";
import { Warnings } from "../ui/problems.tsx";
import { Notice } from "../ui/states.tsx";
import { someOf } from "../ui/words.ts";
import { AS_NOW, PANEL_KEY } from "./data.ts";

/** What the list of changes leaves out, and where the files differ from the conversation. */
export function ChangeNotices({ diff }: { diff: SessionDiff }): ReactNode {
  const transcript = useTranscript();
  const { id: sessionId } = transcript.info;
  // During a turn the files are bound to differ.
  const isIdle = activityOf(transcript) === "idle";
  const { data } = useQuery({
    queryKey: [...PANEL_KEY, "status", sessionId, transcript.cursor],
    queryFn: ({ signal }) => server.get_status({ sessionId }, { signal }),
    enabled: isIdle,
    ...AS_NOW,
  });
  const status = isIdle ? data : undefined;
  const ahead = status?.ahead.map(({ path }) => path) ?? [];
  const others = (status?.drift ?? []).map(({ path }) => path).filter((path) => !ahead.includes(path));
  const entryId = status?.leafId;
  const bringAlong = entryId && (
    <Button
      look="outline"
      onClick={() =>
        offerRestore({ sessionId, title: "Bring the files along", to: { entryId, position: "at" } })
      }
    >
      Restore them…
    </Button>
  );
  return (
    <>
      {isIdle && <Warnings warnings={diff.warnings} />}
      {ahead.length > 0 && (
        <Notice icon={Files} tone="warning" role="status" actions={bringAlong}>
          Turns on another branch changed these, and the agent does not know: {someOf(ahead)}.
        </Notice>
      )}
      {others.length > 0 && (
        <Notice icon={Files} role="status">
          Changed since the conversation left them: {someOf(others)}.
        </Notice>
      )}
      <KeptFiles title="Changed, and not shown" kept={diff.unshown} />
    </>
  );
}
