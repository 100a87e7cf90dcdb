import { type Draft, redoKey, useDraft } from "./drafts.ts";
import { useRow, useTranscript } from "./transcript.ts";

interface Edit extends NonNullable<Draft["redo"]> {
  /** Whether its prompt is on the branch on screen. Undefined while the row that will tell is loaded. */
  isHere: boolean | undefined;
}

/** The session's "Edit from here" or "Try again", if one has been begun. */
export function useEdit(): Edit | undefined {
  const { info, branch, rowCount } = useTranscript();
  const redo = useDraft(redoKey(info.id), (draft) => draft.redo);
  const needsRow = redo !== undefined && redo.branch !== branch && redo.row < rowCount;
  const { row } = useRow(needsRow ? redo.row : rowCount);
  return redo && { ...redo, isHere: needsRow ? row && row.id === redo.entryId : redo.branch === branch };
}

/** The draft that the composer has: that of an edit on this branch or of a prompt gone back to, or else the session's own. */
export function useShownDraft(): { draftKey: string; redo: Draft["redo"] | Draft["wentBack"] } {
  const { id } = useTranscript().info;
  const edit = useEdit();
  const redo = useDraft(redoKey(id), (draft) =>
    edit?.isHere === false ? undefined : (draft.redo ?? draft.wentBack),
  );
  const draftKey = redo ? redoKey(id) : id;
  return { draftKey, redo };
}
