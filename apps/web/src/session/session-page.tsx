import "./session.css";
import { CircleAlert, SearchX } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Composer } from "../composer/composer.tsx";
import { Conversation } from "../conversation/conversation.tsx";
import { codeOf, explain } from "../data/api.ts";
import { usePlace } from "../data/place.ts";
import { refresh, useSessionInfo } from "../data/queries.ts";
import { useSessionFeed } from "../data/session-feed.ts";
import { TranscriptContext, useTranscript, useTranscriptQuery } from "../data/transcript.ts";
import { markSeen } from "../data/unread.ts";
import { WithFiles } from "../files-panel/with-files.tsx";
import { MapView } from "../map/map-view.tsx";
import { PageHeader } from "../pages/page-header.tsx";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { useIsVisible } from "../ui/media.ts";
import { EmptyState, Loading } from "../ui/states.tsx";
import { titleOf } from "../ui/words.ts";
import { DamageNotice } from "./damage-notice.tsx";
import { QuestionDialog } from "./question-dialog.tsx";
import { Replay } from "./replay.tsx";
import { SessionHeader } from "./session-header.tsx";

export function SessionPage({ id }: { id: string }): ReactNode {
  const { data, error } = useTranscriptQuery(id);
  const listed = useSessionInfo(id);
  if (data && !error) {
    return (
      <TranscriptContext value={data}>
        <OpenSession />
      </TranscriptContext>
    );
  }
  return (
    <>
      <PageHeader title={listed ? titleOf(listed) : "Session"} />
      {error ? (
        <CannotOpen id={id} error={error} />
      ) : (
        <Loading>Opening the session. A large one is indexed the first time.</Loading>
      )}
    </>
  );
}

function OpenSession(): ReactNode {
  const { info, visit } = useTranscript();
  const isMap = usePlace(({ view }) => view === "map");
  const isVisible = useIsVisible();
  useSessionFeed(info.id);
  useEffect(() => {
    if (isVisible) markSeen(info);
  }, [info, isVisible]);

  return (
    <>
      <SessionHeader />
      <DamageNotice />
      {isMap ? (
        <MapView />
      ) : (
        <WithFiles>
          {info.static ? <Replay key={visit} /> : <Conversation />}
          {!info.static && <Composer />}
        </WithFiles>
      )}
      <QuestionDialog />
    </>
  );
}

function CannotOpen({ id, error }: { id: string; error: Error }): ReactNode {
  if (codeOf(error) === "SESSION_NOT_FOUND") {
    return (
      <EmptyState icon={SearchX} title="This session is not in the store">
        <p>
          If it was deleted, you can restore it from the <Link to={{ view: "trash" }}>trash</Link>.
        </p>
      </EmptyState>
    );
  }
  if (codeOf(error) === "INVALID_ENTRY") {
    return (
      <EmptyState icon={SearchX} title="That message is not in this session">
        <p>
          The link may be old. <Link to={{ session: id }}>Open the latest messages</Link>.
        </p>
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={CircleAlert} title="This session could not be opened">
      <p>{explain(error)}</p>
      <Button look="outline" onClick={() => refresh("session", id)}>
        Try again
      </Button>
    </EmptyState>
  );
}
