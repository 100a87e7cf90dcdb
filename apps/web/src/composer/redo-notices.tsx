import type { Transcript } from "@offshoot/client";
import { History, Pencil, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { cancelRedo } from "../actions/branches.ts";
import { type Draft, EMPTY_DRAFT, redoKey, setDraft } from "../data/drafts.ts";
import { activityOf, isOnCursor, useTranscript } from "../data/transcript.ts";
import { FilesAhead } from "../files/files-ahead.tsx";
import { offerRestore } from "../files/restore-dialog.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";

interface RedoNoticeProps extends NonNullable<Draft["redo"]> {
  /** Offered while the agent is busy, since the prompt cannot be sent then. */
  forkButton: ReactNode;
}

/** Says why a prompt is in the composer, after "Edit from here" or "Try again". */
export function RedoNotice({ kind, entryId, forkButton }: RedoNoticeProps): ReactNode {
  const transcript = useTranscript();
  const sessionId = transcript.info.id;
  const isIdle = activityOf(transcript) === "idle";
  const actions = (
    <>
      {!isIdle && forkButton}
      {hasCheckpoints(transcript) && (
        <Button look="outline" onClick={() => offerRestoreBefore(sessionId, entryId)}>
          Restore the files too…
        </Button>
      )}
      <Button look="outline" title="Escape" onClick={() => setDraft(redoKey(sessionId), EMPTY_DRAFT)}>
        Cancel
      </Button>
    </>
  );
  return (
    <Notice icon={kind === "edit" ? Pencil : RotateCcw} role="status" actions={actions}>
      {kind === "edit"
        ? "Editing this prompt."
        : "Trying this prompt again, with another agent or model if you like."}{" "}
      {isIdle
        ? "Sending starts a new branch, and keeps the old one."
        : "It can be sent once the agent has stopped."}
      {hasCheckpoints(transcript) && <FilesAhead sessionId={sessionId} entryId={entryId} position="before" />}
    </Notice>
  );
}

/** Says why a prompt is in the composer, after Go back. */
export function WentBackNotice({ entryId, branch, withFiles }: NonNullable<Draft["wentBack"]>): ReactNode {
  const transcript = useTranscript();
  const sessionId = transcript.info.id;
  const hasGoneOn = isOnCursor(transcript) && transcript.branch !== branch;
  const actions = (
    <>
      {!hasGoneOn && !withFiles && (
        <Button look="outline" onClick={() => offerRestoreBefore(sessionId, entryId)}>
          Restore the files…
        </Button>
      )}
      <Button look="outline" title="Escape" onClick={() => attempt(() => cancelRedo(sessionId))}>
        {hasGoneOn ? "Discard the prompt" : "Cancel"}
      </Button>
    </>
  );
  return (
    <Notice icon={History} role="status" actions={actions}>
      {hasGoneOn
        ? "This is the prompt that you went back to. Sending it continues the conversation above."
        : `You went back to before this prompt${withFiles ? ", with the files" : ""}. What followed is kept as a branch, and Cancel returns the conversation to it${withFiles ? ", but not the files" : ""}.`}
      {!hasGoneOn && !withFiles && hasCheckpoints(transcript) && (
        <FilesAhead sessionId={sessionId} entryId={entryId} position="before" />
      )}
    </Notice>
  );
}

function hasCheckpoints({ tail }: Transcript): boolean {
  return tail.some(({ checkpoint }) => checkpoint);
}

function offerRestoreBefore(sessionId: string, entryId: string): Promise<unknown> {
  return offerRestore({
    sessionId,
    title: "Restore the files to before this prompt",
    to: { entryId, position: "before" },
  });
}
