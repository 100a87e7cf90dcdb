import type { Row, Transcript } from "@offshoot/client";
import { agentsQuery, findAgent } from "../data/agents.ts";
import { agent, reader } from "../data/api.ts";
import { EMPTY_DRAFT, getDraft, isBlank, redoKey, setDraft } from "../data/drafts.ts";
import { go } from "../data/place.ts";
import { queryClient, refresh } from "../data/queries.ts";
import { driverOfRow } from "../data/transcript.ts";
import { confirm } from "../ui/confirm.tsx";
import { askText } from "../ui/text-dialog.tsx";
import { notify } from "../ui/toasts.tsx";

/** Moves the agent's cursor to the end of a branch. */
export async function switchTo(sessionId: string, leafId: string): Promise<void> {
  const { data } = await agent(sessionId).post({ type: "navigate_tree", targetId: leafId, position: "at" });
  if (data.cancelled) notify("An extension cancelled the switch.", { tone: "warning" });
  else go({ session: sessionId, branch: leafId });
}

/** Asks first, if the user has changed the prompt that is being edited or was gone back to. */
export async function mayDiscardRewrite(sessionId: string): Promise<boolean> {
  const draft = getDraft(redoKey(sessionId));
  if (!draft.isRewritten || isBlank(draft)) return true;
  return confirm({
    title: "Discard your rewrite?",
    text: "You have changed a prompt and not sent it. Going on loses those changes.",
    yes: "Discard it",
    no: "Keep editing",
  });
}

/** Puts a turn's prompt in the composer, to send on a new branch. Until it is sent, the server is told nothing. */
export async function redo(
  transcript: Transcript,
  kind: "edit" | "retry",
  row: Row,
  index: number,
): Promise<void> {
  const { info, branch, promptRows } = transcript;
  if (!(await mayDiscardRewrite(info.id))) return;
  const [{ entryId, ...prompt }, agentName] = await Promise.all([
    reader(info.id).prompt(row.id),
    agentToAskAgain(transcript, index),
  ]);
  const promptRow = promptRows.findLast((each) => each <= index) ?? index;
  setDraft(redoKey(info.id), {
    ...prompt,
    agent: agentName,
    redo: { kind, entryId, branch: branch ?? "", row: promptRow },
  });
}

/** The agent that ran a row's turn, if it is still installed. */
export async function agentToAskAgain(transcript: Transcript, index: number): Promise<string | undefined> {
  const ran = findAgent(await queryClient.ensureQueryData(agentsQuery), await driverOfRow(transcript, index));
  return ran?.isInstalled ? ran.name : undefined;
}

/**
 * Moves the cursor to before a prompt, and puts that in the composer. So a merge that comes next lands on the new branch.
 * @param rewind Makes the move, where the files go too.
 */
export async function goBackBefore(
  transcript: Transcript,
  row: Row,
  index: number,
  rewind?: () => Promise<unknown>,
): Promise<void> {
  const { info, branch } = transcript;
  const session = reader(info.id);
  const [{ entryId, ...prompt }, before, agentName] = await Promise.all([
    session.prompt(row.id),
    session.transcript({}),
    agentToAskAgain(transcript, index),
  ]);
  if (rewind) await rewind();
  else if (
    (await agent(info.id).post({ type: "navigate_tree", targetId: entryId, position: "before" })).data
      .cancelled
  )
    return notify("An extension cancelled the move.", { tone: "warning" });
  // After several steps back, Cancel returns to where the first began.
  const earlier = getDraft(redoKey(info.id)).wentBack;
  const left = earlier?.branch === before.branch ? earlier.left : { cursor: before.cursor, branch };
  const wentBack = {
    entryId,
    branch: (await session.transcript({})).branch,
    left,
    withFiles: rewind !== undefined,
  };
  setDraft(redoKey(info.id), { ...prompt, agent: agentName, wentBack });
  go({ session: info.id });
}

/** Drops an edit, or a prompt gone back to. The cursor returns, unless that would leave behind what has been added since. */
export async function cancelRedo(sessionId: string): Promise<void> {
  const { wentBack } = getDraft(redoKey(sessionId));
  const targetId = wentBack?.left.cursor;
  if (targetId && (await reader(sessionId).transcript({})).branch === wentBack.branch) {
    const { data } = await agent(sessionId).post({ type: "navigate_tree", targetId, position: "at" });
    if (data.cancelled) return notify("An extension cancelled the move.", { tone: "warning" });
    go({ session: sessionId, branch: wentBack.left.branch ?? undefined });
  }
  setDraft(redoKey(sessionId), EMPTY_DRAFT);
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
