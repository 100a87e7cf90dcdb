import { useQuery } from "@tanstack/react-query";
import { Files } from "lucide-react";
import type { ReactNode } from "react";
import { fork, useIsForking } from "../actions/forks.ts";
import { reader } from "../data/api.ts";
import type { Draft } from "../data/drafts.ts";
import { useSessionInfo } from "../data/queries.ts";
import { activityOf, useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { counted } from "../ui/words.ts";
import { offerRestore } from "./restore-dialog.tsx";

/** In a new fork that shares its parent's folder: says so if the files there are not those that its history describes. */
export function DriftNotice({ draft }: { draft: Draft }): ReactNode {
  const transcript = useTranscript();
  const { info, inherited, rowCount } = transcript;
  const parent = useSessionInfo(info.parentSessionId);
  const isForking = useIsForking("drift");
  const entryId = info.forkPoint?.entryId;
  const isNew =
    parent?.cwd === info.cwd &&
    entryId !== undefined &&
    inherited?.rows === rowCount &&
    activityOf(transcript) === "idle";
  const point = { entryId: entryId ?? "", position: "at" } as const;
  const count = useQuery({
    queryKey: ["drift", info.id],
    queryFn: () => reader(info.id).drift(point),
    enabled: isNew,
    staleTime: 0,
    gcTime: 0,
  }).data?.files?.length;
  if (!isNew || !count) return null;

  const actions = (
    <>
      <Button
        look="outline"
        onClick={() =>
          offerRestore({
            sessionId: parent.id,
            title: "Take back what the parent did after the cut",
            to: point,
          })
        }
      >
        Restore them…
      </Button>
      <Button
        look="outline"
        busy={isForking}
        onClick={() => fork(transcript, point, "drift", { draft, worktree: true })}
      >
        Fork with its own copy
      </Button>
    </>
  );
  return (
    <Notice icon={Files} tone="warning" role="status" actions={actions}>
      This fork shares its parent's folder, where {counted(count, "file differs", "files differ")} from the
      cut.
    </Notice>
  );
}
