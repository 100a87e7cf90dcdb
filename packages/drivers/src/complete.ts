import type { Completion, Conversation, Driver, DriverSession } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";

export type CompletionRequest = Parameters<NonNullable<Driver["complete"]>>[0];

/** For an agent that only has to answer, and may do nothing. */
export const NOBODY: Pick<DriverSession, "permit" | "ask"> = {
  permit: async () => ({ allowed: false, reason: "Answer without tools." }),
  ask: async () => ({ cancelled: true }),
};

const LONGEST_ANSWER_MS = 5 * 60_000;

/** Puts one question to a conversation, and closes it. */
export async function answerOnce(
  conversation: Conversation,
  text: string,
  signal: AbortSignal | undefined,
): Promise<Completion> {
  const answer: Completion = { text: "", cost: 0 };
  const stopping = AbortSignal.any([AbortSignal.timeout(LONGEST_ANSWER_MS), signal ?? []].flat());
  const close = async (): Promise<void> => conversation.close?.({ wasCutShort: true });
  stopping.addEventListener("abort", close);
  try {
    stopping.throwIfAborted();
    for await (const event of conversation.prompt({ text, images: [] })) {
      if (event.type === "text") answer.text += event.delta;
      else if (event.type === "usage" && event.cost === undefined) answer.costUnknown = true;
      else if (event.type === "usage") answer.cost += event.cost ?? 0;
    }
    return answer;
  } catch (cause) {
    throw new OffshootError("TURN_FAILED", Object(cause).message, { cause });
  } finally {
    stopping.removeEventListener("abort", close);
    await close();
  }
}
