import { History } from "lucide-react";
import type { ReactNode } from "react";
import { cancelRedo } from "../actions/branches.ts";
import type { Draft } from "../data/drafts.ts";
import { isOnCursor, useTranscript } from "../data/transcript.ts";
import { FilesAhead } from "../files/files-ahead.tsx";
import { offerRestore } from "../files/restore-dialog.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";

/** Says why a prompt is in the composer, after Go back. */
export function WentBackNotice({ entryId, branch, withFiles }: NonNullable<Draft["wentBack"]>): ReactNode {
  const transcript = useTranscript();
  const sessionId = transcript.info.id;
  const hasGoneOn = isOnCursor(transcript) && transcript.branch !== branch;
  const hasCheckpoints = transcript.tail.some(({ checkpoint }) => checkpoint);
  const restore = (): Promise<unknown> =>
    offerRestore({
      sessionId,
      title: "Restore the files to before this prompt",
      to: { entryId, position: "before" },
    });
  const actions = (
    <>
      {!hasGoneOn && !withFiles && (
        <Button look="outline" onClick={restore}>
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
      {!hasGoneOn && !withFiles && hasCheckpoints && (
        <FilesAhead sessionId={sessionId} entryId={entryId} position="before" />
      )}
    </Notice>
  );
}
