import { CircleAlert, FolderX, GitFork, ListEnd } from "lucide-react";
import type { ReactNode } from "react";
import { endOf, fork } from "../actions/forks.ts";
import { codeOf, explain, server } from "../data/api.ts";
import type { Draft } from "../data/drafts.ts";
import { useLive } from "../data/session-feed.ts";
import { useTranscript } from "../data/transcript.ts";
import { DriftNotice } from "../files/drift-notice.tsx";
import { BranchNotice } from "../session/branch-notice.tsx";
import { RunningSetUp } from "../set-up/running-set-up.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";
import { AgentNotice } from "./agent-notice.tsx";
import { EditElsewhereNotice } from "./edit-elsewhere-notice.tsx";
import { ImagesNotice } from "./images-notice.tsx";
import { RedoNotice, WentBackNotice } from "./redo-notices.tsx";
import { unqueue } from "./send.ts";
import type { Settings } from "./settings.ts";

interface ComposerNoticesProps {
  draftKey: string;
  draft: Draft;
  /** Why the last thing sent was refused. */
  failure: unknown;
  isSending: boolean;
  settings: Settings;
}

/** What the user should know before sending. */
export function ComposerNotices({
  draftKey,
  draft,
  failure,
  isSending,
  settings,
}: ComposerNoticesProps): ReactNode {
  const transcript = useTranscript();
  const { info, hasFolder } = transcript;
  const { redo, wentBack, isRewritten: _isRewritten, ...written } = draft;
  // A fork has another last turn, and so might start on another agent than the one on screen.
  const { agent, chosen } = settings;
  const carried = {
    ...written,
    agent: agent?.name,
    model: chosen.model,
    thinkingLevel: chosen.thinkingLevel,
  };

  const fromExtensions = Object.values(useLive((live) => live.notices)).filter(Boolean);
  const setUp = useLive((live) => live.setUp);
  const forkWithDraft = (): Promise<void> =>
    fork(transcript, redo ? { entryId: redo.entryId, position: "before" } : endOf(transcript), draftKey, {
      draft: carried,
    });
  const forkButton = (name: string): ReactNode => (
    <Button look="outline" icon={GitFork} onClick={forkWithDraft}>
      {name}
    </Button>
  );

  return (
    <>
      {!hasFolder && (
        <Notice icon={FolderX} tone="warning" actions={forkButton("Fork into another folder")}>
          This session's folder{info.cwd ? `, ${info.cwd}, is not on this machine` : " is unknown"}, so it
          cannot go on here.
        </Notice>
      )}
      <RunningSetUp setUp={setUp} onStop={() => server.abort_setup({ sessionId: info.id })} />
      <AgentNotice draftKey={draftKey} settings={settings} failure={failure} />
      <ImagesNotice draftKey={draftKey} draft={draft} settings={settings} />
      <EditElsewhereNotice />
      {!redo && <BranchNotice isMuted={isSending} />}
      {!redo && <DriftNotice draft={carried} />}
      {failure !== undefined && (
        <Notice
          icon={CircleAlert}
          tone="error"
          role="alert"
          actions={codeOf(failure) === "SESSION_LOCKED" && forkButton("Fork instead")}
        >
          {codeOf(failure) === "STALE_LEAF"
            ? "Not sent: the branch moved, in another tab or program. Your text is kept. Check the conversation, then send it again."
            : explain(failure)}
        </Notice>
      )}
      {wentBack && <WentBackNotice {...wentBack} />}
      {redo && <RedoNotice {...redo} forkButton={forkButton("Fork instead")} />}
      <Queued />
      {fromExtensions.length > 0 && <pre className="extension-status">{fromExtensions.join("\n")}</pre>}
    </>
  );
}

function Queued(): ReactNode {
  const transcript = useTranscript();
  const { steering = [], followUp = [] } = transcript.live?.queue ?? {};
  const lines = [
    ...steering.map((text) => `Steering: ${text}`),
    ...followUp.map((text) => `Follow-up: ${text}`),
  ];
  if (lines.length === 0) return null;
  const takeBack = (
    <Button look="outline" onClick={() => attempt(() => unqueue(transcript))}>
      Take back
    </Button>
  );
  return (
    <Notice icon={ListEnd} role="status" actions={takeBack}>
      <p className="queued">{lines.join("\n")}</p>
    </Notice>
  );
}
