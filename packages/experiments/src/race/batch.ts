// What a runner is given of a race's record.
import { quoteSelections } from "@offshoot/runtime";
import { oneLine } from "@offshoot/session-format/internal";
import type { Lab } from "../lab.ts";
import { openParent } from "./attempt/job.ts";
import { type Attempt, hasEnded } from "./attempt-state.ts";
import { type RaceRecord, readAttachments } from "./record.ts";
import { type Attachments, BASELINE, type Order } from "./runners/orders.ts";
import type { Batch } from "./runners/runner.ts";
import { previewSetUp } from "./set-up.ts";

export async function batchOf(lab: Lab, record: RaceRecord): Promise<Batch> {
  const { parent, leafId, snapshot, baseline, limits } = record;
  const { setUp = "", suggestedSetUp, lacks } = await previewSetUp(lab, snapshot, record.setup);
  const orders = record.attempts.flatMap((attempt, index) =>
    hasEnded(attempt) ? [] : orderOf(record, attempt, index + 1),
  );
  return {
    start: { parent, leafId, snapshot },
    task: {
      ...attachmentsOf(lab, record),
      permissions: record.permissions === "allow" ? "allow" : "deny",
      setup: setUp,
      check: record.check,
      score: record.score?.command,
      timeoutSeconds: limits.timeoutSeconds,
      checkTimeoutSeconds: limits.checkTimeoutSeconds,
      sandbox: record.sandbox,
      suggestedSetUp,
      lacks,
    },
    orders: baseline && !hasEnded(baseline) ? [{ number: BASELINE }, ...orders] : orders,
    concurrency: limits.concurrency,
  };
}

function orderOf({ attempts, prompts }: RaceRecord, attempt: Attempt, number: number): Order {
  const { agent, model, answered, fork } = attempt;
  const prompt = prompts[attempt.prompt] ?? "";
  const marks = [
    attempts.some((rival) => rival.agent !== agent) && agent,
    attempts.some((rival) => rival.agent === agent && rival.model !== model) && model.replace(/^.*\//, ""),
  ];
  const name = `${[`Run ${number}`, ...marks].filter(Boolean).join(", ")}: ${oneLine(prompt, 60)}`;
  return { number, turn: { name, prompt, agent, model }, answeredIn: answered ? fork : undefined };
}

function attachmentsOf(lab: Lab, record: RaceRecord): Attachments {
  if (record.attached) return readAttachments(lab.store.home, record.id);
  if (record.promptId === undefined) return { images: [], selections: [] };
  const parent = openParent(lab, record);
  const { images = [], selections = [] } = parent.tree.navigate(record.promptId).draft ?? {};
  return { images, selections: quoteSelections(parent.getCwd(), selections) };
}
