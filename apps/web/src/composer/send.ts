import type { Transcript } from "@offshoot/client";
import type { Position } from "@offshoot/session-format";
import { create } from "zustand";
import { agent, codeOf, reader } from "../data/api.ts";
import { type Content, EMPTY_DRAFT, endRedo, getDraft, handBack, updateDraft } from "../data/drafts.ts";
import { go, usePlace } from "../data/place.ts";
import { refresh } from "../data/queries.ts";
import { activityOf, isOnCursor, reloadTranscript } from "../data/transcript.ts";
import { askText } from "../ui/text-dialog.tsx";
import type { Settings } from "./settings.ts";

export type Queueing = "steer" | "followUp";

interface Placement {
  expectedLeafId: string | null;
  from?: { entryId: string; position: Position };
}

export const isShellCommand = (text: string): boolean => text.startsWith("!");

/** A prompt that has left the composer, and that the server has yet to accept. */
interface Outgoing {
  content: Content;
  settings: Settings;
  queueing: Queueing;
}

const useOutbox = create<Record<string, Outgoing[]>>(() => ({}));
const outboxOf = (sessionId: string): Outgoing[] => useOutbox.getState()[sessionId] ?? [];

export function useIsSending(sessionId: string): boolean {
  return useOutbox((outbox) => Boolean(outbox[sessionId]?.length));
}

/**
 * Sends a draft to the branch on screen. The composer is emptied at once, so the user can type on, and what they send
 * meanwhile follows in order. Whatever is refused comes back.
 */
export async function sendPrompt(
  transcript: Transcript,
  key: string,
  settings: Settings,
  queueing: Queueing,
): Promise<void> {
  const { id } = transcript.info;
  const { text, images, selections, redo } = getDraft(key);
  const first = { content: { text, images, selections }, settings, queueing };
  const isBehindAnother = outboxOf(id).length > 0;
  useOutbox.setState({ [id]: [...outboxOf(id), first] });
  updateDraft(key, EMPTY_DRAFT);
  if (isBehindAnother) return;

  const { visit } = usePlace.getState();
  const begun = (): unknown => getDraft(key).redo ?? getDraft(key).wentBack;
  const sent = begun();
  // The user may cancel the edit, or begin another, before the answer comes.
  const isSameDraft = (): boolean => begun() === sent;
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  try {
    const joinedTurn = await deliver(transcript, first, redo?.entryId);
    if (sent && isSameDraft()) endRedo(id);
    // A driver's model changes only between turns, so a choice that steering could not use waits for the next prompt.
    const { agent: to, chosen } = settings;
    const isWaiting =
      to?.isDriver && joinedTurn && queueing === "steer" && (chosen.model ?? chosen.thinkingLevel);
    if (!sent && !isWaiting)
      updateDraft(key, { agent: undefined, model: undefined, thinkingLevel: undefined });
    // To the end of where the prompt went, unless the user has gone elsewhere meanwhile.
    const place = usePlace.getState();
    if (place.visit === visit) go({ session: id, branch: redo ? undefined : place.branch });

    for (let next = takeNext(id); next; next = takeNext(id))
      await deliver(await reader(id).transcript({}), next);
  } catch (error) {
    const unsent = outboxOf(id).map(({ content }) => content);
    useOutbox.setState({ [id]: [] });
    handBack(isSameDraft() ? key : id, unsent, getDraft(isSameDraft() ? key : id).agent);
    throw error;
  } finally {
    removeEventListener("beforeunload", askFirst);
  }
}

/** Drops the prompt that has been accepted, and returns the next. */
function takeNext(sessionId: string): Outgoing | undefined {
  useOutbox.setState({ [sessionId]: outboxOf(sessionId).slice(1) });
  return outboxOf(sessionId)[0];
}

/**
 * Posts one prompt, and returns whether it joined a turn that was running.
 * @param before The prompt that it takes the place of.
 */
async function deliver(
  transcript: Transcript,
  { content: { text: message, images, selections }, settings, queueing }: Outgoing,
  before?: string,
): Promise<boolean> {
  const { agent: to, chosen, permissions } = settings;
  const joinsTurn = before === undefined && activityOf(transcript) === "turn" && isOnCursor(transcript);
  await sendPlaced(transcript, { before, joinsTurn }, (placement) => {
    // A driver, and pi when the cursor moves, would pick other settings than those on screen, so they are sent in full.
    const { model, thinkingLevel } = to?.isDriver || (placement.from && settings.info) ? settings : chosen;
    const prompt = { message, images, selections, driver: to?.name, model, thinkingLevel, permissions };
    const streamingBehavior = joinsTurn ? queueing : undefined;
    return agent(transcript.info.id).post({ type: "prompt", ...prompt, ...placement, streamingBehavior });
  });
  return joinsTurn;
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
    await sendPlaced(transcript, {}, (placement) =>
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
  await sendPlaced(transcript, {}, (placement) =>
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
async function sendPlaced(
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
