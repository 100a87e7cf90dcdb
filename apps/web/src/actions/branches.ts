import type { Row, Transcript } from "@offshoot/rpc/client";
import { agent, reader } from "../data/api.ts";
import { redoKey, setDraft } from "../data/drafts.ts";
import { go } from "../data/place.ts";
import { refresh } from "../data/queries.ts";
import { askText } from "../ui/text-dialog.tsx";
import { notify } from "../ui/toasts.tsx";

/** Moves the agent's cursor to the end of a branch. */
export async function switchTo(sessionId: string, leafId: string): Promise<void> {
  const { data } = await agent(sessionId).post({ type: "navigate_tree", targetId: leafId, position: "at" });
  if (data.cancelled) notify("An extension cancelled the switch.", { tone: "warning" });
  else go({ session: sessionId, branch: leafId });
}

/** Puts a turn's prompt in the composer, to send on a new branch. Until it is sent, the server is told nothing. */
export async function redo(
  transcript: Transcript,
  kind: "edit" | "retry",
  row: Row,
  index: number,
): Promise<void> {
  const { info, branch, promptRows } = transcript;
  const { entryId, ...prompt } = await reader(info.id).prompt(row.id);
  const promptRow = promptRows.findLast((each) => each <= index) ?? index;
  setDraft(redoKey(info.id), { ...prompt, redo: { kind, entryId, branch: branch ?? "", row: promptRow } });
}

export async function editLabel(sessionId: string, entryId: string, initial = ""): Promise<void> {
  const label = await askText({
    title: "Label this message",
    label: "Label (empty removes it)",
    submit: "Save",
    initial,
  });
  if (label === undefined || label === initial) return;
  await agent(sessionId).post({ type: "set_label", entryId, label: label.trim() || null });
  await refresh("session", sessionId);
}
