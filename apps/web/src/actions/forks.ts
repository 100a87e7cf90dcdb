import type { Transcript } from "@offshoot/client";
import type { Point } from "@offshoot/session-format";
import { create } from "zustand";
import { agent } from "../data/api.ts";
import { type Draft, setDraft } from "../data/drafts.ts";
import { go, usePlace } from "../data/place.ts";
import { isOnCursor } from "../data/transcript.ts";
import { attempt, notify } from "../ui/toasts.tsx";
import { askFolder } from "./sessions.tsx";

/** The forks under way, by the control that asked for each. */
const useForking = create<Record<string, boolean>>(() => ({}));

export function useIsForking(control: string): boolean {
  return useForking((forking) => forking[control] ?? false);
}

/**
 * Forks, and opens the fork. A prompt that the cut fell before is waiting in its composer.
 * @param control Names the control that shows the progress.
 */
export async function fork(
  { info, hasFolder }: Transcript,
  point: Point,
  control: string,
  { draft, worktree }: { draft?: Draft; worktree?: boolean } = {},
): Promise<void> {
  if (useForking.getState()[control]) return;
  const cwd =
    hasFolder || worktree
      ? info.cwd
      : await askFolder({ title: "Choose a folder for the fork", missing: info.cwd });
  if (cwd === undefined) return;
  const { visit } = usePlace.getState();
  useForking.setState({ [control]: true });
  await attempt(async () => {
    const data = worktree
      ? await (await import("../set-up/fork-into-worktree.tsx")).forkIntoWorktree(info, point)
      : (await agent(info.id).post({ type: "fork", ...point, cwd: cwd === info.cwd ? undefined : cwd })).data;
    if (!data) return;
    const { newSessionId, selectedText: text = "", selectedImages: images = [], selections = [] } = data;
    if (newSessionId === undefined) return notify("An extension cancelled the fork.", { tone: "warning" });
    // A folder that is shared has a notice of its own, which stays until it is dealt with.
    if (worktree) for (const note of data.notes ?? []) notify(note, { tone: "warning" });
    setDraft(newSessionId, draft ?? { text, images, selections });
    const open = (): void => go({ session: newSessionId });
    return usePlace.getState().visit === visit
      ? open()
      : notify("The fork is ready.", { actions: [{ name: "Open", run: open }] });
  });
  useForking.setState({ [control]: false });
}

/** The whole of the branch on screen. */
export function endOf({ leafId }: Pick<Transcript, "leafId">): Point {
  return leafId === null ? {} : { entryId: leafId, position: "at" };
}

/** All of a branch; on the agent's own, with the files as they are now. */
export function tipOf(transcript: Transcript): Point {
  return isOnCursor(transcript) ? {} : endOf(transcript);
}
