import { clip, oneLine } from "@offshoot/session-format/internal";
import { subjectOf } from "@offshoot/session-format/internal/shared";
import { modelName } from "../../models.ts";
import type { Ending } from "../runners/events.ts";
import type { Turn } from "../runners/orders.ts";
import { ACTIVITY_CHARACTERS, type RunningJob } from "./job.ts";

const LAST_WORDS_CHARACTERS = 1000;

/** Runs an attempt's turn in its fork. Returns an ending only if the turn was cut short. */
export async function answer(job: RunningJob, turn: Turn, file: string): Promise<Ending | undefined> {
  const { lab, task, emit } = job;
  const timeLimit = AbortSignal.timeout(Math.ceil(task.timeoutSeconds * 1000));
  const halt = AbortSignal.any([job.stopping, job.outOfMoney, timeLimit]);
  const runtime = await job.surroundings.load(file, { engine: lab.engine, store: lab.store.options });
  const abort = (): void => void runtime.abort().catch(() => undefined);
  const start = performance.now();
  const elapsed = (): number => Math.round(performance.now() - start);
  const spent = { cost: 0, tokens: 0, costUnknown: false };
  let hasFinished = false;

  runtime.on("entry_saved", ({ entry }) => {
    if (entry.type === "message" && entry.message.role === "assistant")
      hasFinished = entry.message.stopReason === "stop" || entry.message.stopReason === "length";
    const { cost, tokens, costUnknown = false } = runtime.session.tree.usage([entry.id]);
    if (tokens === 0 && cost === 0 && !costUnknown) return;
    spent.cost += cost;
    spent.tokens += tokens;
    spent.costUnknown ||= costUnknown;
    emit({ type: "spent", ...spent, ms: elapsed() });
  });
  runtime.on("agent", (event) => {
    if (event.type === "warning") emit({ type: "warned", warning: event.message });
    if (event.type !== "tool_execution_start") return;
    const activity = oneLine(`${event.toolName} ${subjectOf(event.args)?.text ?? ""}`, ACTIVITY_CHARACTERS);
    emit({ type: "acted", activity, ms: elapsed() });
  });
  halt.addEventListener("abort", abort);
  try {
    if (halt.aborted) return { type: "ended", state: "stopped" };
    const { finished } = await runtime.prompt(turn.prompt, {
      driver: turn.agent,
      model: turn.model || undefined,
      permissions: task.permissions,
      images: task.images,
      selections: task.selections,
    });
    // A stop that came while the agent was starting found no turn to end.
    if (halt.aborted) abort();
    const { model } = runtime.getState();
    emit({ type: "prompted", model: turn.model || (model ? modelName(model) : "") });
    const { error, text, refused } = await finished;
    emit({ type: "replied", lastWords: clip(text.trim(), LAST_WORDS_CHARACTERS), refused, ms: elapsed() });
    // A turn that is stopped between a tool and the next request ends with no word of it.
    if (halt.aborted && !hasFinished)
      return { type: "ended", state: timeLimit.aborted ? "timed out" : "stopped" };
    if (error) throw error;
    emit({ type: "answered", costUnknown: spent.costUnknown });
    return undefined;
  } finally {
    halt.removeEventListener("abort", abort);
    await runtime.shutdown();
  }
}
