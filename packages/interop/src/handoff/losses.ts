import { counted } from "@offshoot/session-format/internal/shared";

const WORDING = {
  thinking: (count: number) =>
    `The thinking of ${counted(count, "reply", "replies")} was left out, since a model takes back only its own.`,
  image: (count: number) =>
    `Left out ${counted(count, "image")} that a provider would refuse: damaged, too large, or too many.`,
  orphan: (count: number) => `Left out ${counted(count, "tool result")} with no call.`,
  unanswered: (count: number) =>
    `The model is told that this branch has no result for ${counted(count, "tool call")}.`,
  unknown: (count: number) => `Left out ${counted(count, "message")} that only an extension of pi can read.`,
  shortened: (count: number) =>
    `To fit the model's window, ${counted(count, "tool call or message", "tool calls or messages")} had to be shortened.`,
  dropped: (count: number) =>
    `To fit the model's window, the oldest ${counted(count, "message")} gave way to a list of their prompts. The session in Offshoot has them all.`,
};

type Loss = keyof typeof WORDING;

/** Counts what the new agent's model will not get, to tell the user. */
export class Losses {
  readonly #counts = new Map<Loss, number>();

  add(loss: Loss, count = 1): void {
    if (count > 0) this.#counts.set(loss, (this.#counts.get(loss) ?? 0) + count);
  }

  sentences(): string[] {
    return [...this.#counts].map(([loss, count]) => WORDING[loss](count));
  }
}
