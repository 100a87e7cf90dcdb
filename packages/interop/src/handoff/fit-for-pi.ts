import { contentText, type ToolCall } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { stepsOf } from "./convert.ts";
import { fit, tokensIn } from "./fit.ts";
import { Losses } from "./losses.ts";
import { callsOf, type Step } from "./steps.ts";

/**
 * pi reads our sessions as they are, and mends a history for each provider itself. So a fork only has to fit, which
 * pi's own entries for a compaction and for an edit of the context can say. Returns what to tell the user.
 */
export function fitForPi(fork: SessionManager, budget: number): string[] {
  const { tree } = fork;
  const steps = stepsOf(tree.contextMessages(), tree, new Losses());
  const [before, losses] = [tokensIn(steps), new Losses()];
  const { digest, kept, shortened } = fit(steps, budget, losses);
  if (digest) fork.appendCompaction(contentText(digest.content), kept[0]?.entryId ?? null, before);
  const isShortened = new Set(shortened);
  for (const step of kept) {
    const calls = callsOf(step).filter((call) => isShortened.has(call));
    if (calls.length === 0 && !isShortened.has(step)) continue;
    for (const { entryId, content } of calls)
      if (entryId !== step.entryId) fork.appendContextEdit(entryId, { content });
    // An edit cannot shorten a shell command, only leave it out.
    fork.appendContextEdit(
      step.entryId,
      step.kind === "shell" ? null : { content: [...step.content, ...toolCallsOf(step)] },
    );
  }
  return losses.sentences();
}

function toolCallsOf(step: Step): ToolCall[] {
  return callsOf(step).map(({ storedId: id, name, arguments: given }) => ({
    type: "toolCall",
    id,
    name,
    arguments: given,
  }));
}
