import type { Transcript } from "@offshoot/client";
import type { Position } from "@offshoot/session-format";
import { agent, codeOf } from "../data/api.ts";
import { EMPTY_DRAFT, getDraft, handBack, setDraft, updateDraft } from "../data/drafts.ts";
import { go, usePlace } from "../data/place.ts";
import { refresh } from "../data/queries.ts";
import { isOnCursor, reloadTranscript } from "../data/transcript.ts";
import { askText } from "../ui/text-dialog.tsx";
import type { Settings } from "./settings.ts";

export type Queueing = "steer" | "followUp";

interface Placement {
  expectedLeafId: string | null;
  from?: { entryId: string; position: Position };
}

export const isShellCommand = (text: string): boolean => text.startsWith("!");

/** Sends a draft to the branch on screen. If it is refused, the draft stays. */
export async function sendPrompt(
  transcript: Transcript,
  key: string,
  settings: Settings,
  queueing?: Queueing,
): Promise<void> {
  const { id } = transcript.info;
  const { text: message, images, selections, redo } = getDraft(key);
  const { agent: to, chosen, permissions } = settings;
  const { visit } = usePlace.getState();
  await placed(transcript, { before: redo?.entryId, joinsTurn: queueing !== undefined }, (placement) => {
    // Left to themselves, a driver and a pi that moves would take other settings than those on screen.
    const { model, thinkingLevel } = to?.isDriver || (placement.from && settings.info) ? settings : chosen;
    const prompt = { message, images, selections, driver: to?.name, model, thinkingLevel, permissions };
    return agent(id).post({ type: "prompt", ...prompt, ...placement, streamingBehavior: queueing });
  });
  // An extension may have put text of its own there meanwhile.
  const { text } = getDraft(key);
  // A driver's model changes only between turns, so a choice that steering could not use waits for the next prompt.
  const waiting = to?.isDriver && queueing === "steer" && (chosen.model ?? chosen.thinkingLevel);
  setDraft(key, {
    ...EMPTY_DRAFT,
    ...(waiting && { agent: to.name, ...chosen }),
    text: text === message ? "" : text,
  });
  // To the end of where the prompt went, unless the user has gone elsewhere meanwhile.
  const place = usePlace.getState();
  if (place.visit === visit) go({ session: id, branch: redo ? undefined : place.branch });
}

/** `!command`, or `!!command` to keep it from the model. It may run for long, so the composer is freed at once. */
export async function runShell(transcript: Transcript, driver: string | undefined): Promise<void> {
  const { id } = transcript.info;
  const { text } = getDraft(id);
  const excludeFromContext = text.startsWith("!!");
  const command = text.slice(excludeFromContext ? 2 : 1).trim();
  updateDraft(id, { text: "" });
  go({ session: id, branch: usePlace.getState().branch });
  try {
    await placed(transcript, {}, (placement) =>
      agent(id).post({ type: "bash", command, excludeFromContext, driver, ...placement }),
    );
  } catch (error) {
    handBack(id, [{ text }]);
    throw error;
  }
}

export async function compact(transcript: Transcript): Promise<void> {
  const instructions = await askText({
    title: "Compact the conversation",
    label:
      "The model will see a summary in place of older messages; you will still see them all. What should the summary dwell on?",
    placeholder: "Optional",
    submit: "Compact",
  });
  if (instructions === undefined) return;
  await placed(transcript, {}, (placement) =>
    agent(transcript.info.id).post({
      type: "compact",
      customInstructions: instructions || undefined,
      ...placement,
    }),
  );
}

/** Takes back what is queued, into the composer. */
export async function unqueue({ info, live }: Transcript): Promise<void> {
  const { data } = await agent(info.id).post({ type: "take_back_queue" });
  handBack(info.id, data.prompts, live?.driver);
}

export async function stop(transcript: Transcript): Promise<void> {
  const { id } = transcript.info;
  await unqueue(transcript);
  await agent(id).post({ type: "abort" });
  await refresh("session", id);
}

/** Says where the work belongs and where the cursor was, so that a tab that is behind cannot misfile it. */
async function placed(
  seen: Transcript,
  { before, joinsTurn }: { before?: string; joinsTurn?: boolean },
  send: (placement: Placement) => Promise<unknown>,
): Promise<void> {
  const placementIn = (transcript: Transcript): Placement => {
    const { cursor: expectedLeafId, leafId } = transcript;
    if (before !== undefined) return { expectedLeafId, from: { entryId: before, position: "before" } };
    if (isOnCursor(transcript) || leafId === null) return { expectedLeafId };
    return { expectedLeafId, from: { entryId: leafId, position: "at" } };
  };
  try {
    await send(placementIn(seen));
  } catch (error) {
    const now = codeOf(error) === "STALE_LEAF" ? await reloadTranscript(seen.info.id) : undefined;
    // A new name or label moves the cursor too, as does the end of a turn that was to be steered. Neither is a reason to stop.
    const looksTheSame =
      now?.info.id === seen.info.id &&
      (joinsTurn || now.branch === seen.branch) &&
      isOnCursor(now) === isOnCursor(seen);
    if (!looksTheSame) throw error;
    await send(placementIn(now));
  }
}
