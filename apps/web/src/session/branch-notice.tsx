import { GitBranch } from "lucide-react";
import { type ReactNode, useState } from "react";
import { switchTo } from "../actions/branches.ts";
import { go } from "../data/place.ts";
import { activityOf, isOnCursor, useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";

/** Says so when the agent is on another branch than the one on screen. */
export function BranchNotice({ isMuted }: { isMuted: boolean }): ReactNode {
  const transcript = useTranscript();
  const { info, leafId, visit } = transcript;
  const [lastWithAgent, setLastWithAgent] = useState<number>();
  if (isOnCursor(transcript) && lastWithAgent !== visit) setLastWithAgent(visit);
  if (isOnCursor(transcript) || leafId === null || isMuted) return null;

  const wasLeft = lastWithAgent === visit;
  const isIdle = activityOf(transcript) === "idle";
  const actions = (
    <>
      <Button look="outline" onClick={() => go({ session: info.id })}>
        Go to the agent's branch
      </Button>
      <Button look="outline" disabled={!isIdle} onClick={() => attempt(() => switchTo(info.id, leafId))}>
        Switch to this one
      </Button>
    </>
  );
  return (
    <Notice
      icon={GitBranch}
      tone={wasLeft ? "warning" : "plain"}
      role={wasLeft ? "alert" : "status"}
      actions={actions}
    >
      {wasLeft
        ? "The branch moved: another tab or program took the agent elsewhere."
        : "The agent is on another branch."}{" "}
      {isIdle ? "Sending continues this one." : "It is working there now."}
    </Notice>
  );
}
