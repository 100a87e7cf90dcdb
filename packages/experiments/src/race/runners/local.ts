import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lab } from "../../lab.ts";
import { runAttempt } from "../attempt/attempt.ts";
import type { Ending } from "./events.ts";
import { BASELINE, type Order } from "./orders.ts";
import type { AttemptRunner } from "./runner.ts";

const LONGEST_STAGGER_MS = 1000;

/** Runs attempts in this process, each in a sandbox if its task asks for one. */
export function localRunner(lab: Lab): AttemptRunner {
  return {
    async run({ start, task, orders, concurrency }, { emit, stopping, outOfMoney }) {
      const preparing = new Set<number>();
      const attempt = (order: Order): Promise<Ending> =>
        runAttempt({
          lab,
          start,
          task,
          order,
          stopping,
          outOfMoney,
          emit: (event) => {
            if (event.type === "began") preparing.add(order.number);
            if (["prompted", "checking", "ended"].includes(event.type)) preparing.delete(order.number);
            emit(order.number, event);
          },
        });

      const baseline = orders.find(({ number }) => number === BASELINE);
      if (baseline && (await attempt(baseline)).state !== "done") return;

      const waiting = orders.filter((order) => order !== baseline);
      const work = async (): Promise<void> => {
        for (let order = waiting.shift(); order; order = waiting.shift())
          if (!stopping.aborted && (!outOfMoney.aborted || order.answeredIn)) await attempt(order);
      };
      const lanes: Promise<void>[] = [];
      while (lanes.length < concurrency && waiting.length > 0) {
        lanes.push(work());
        // Making a worktree needs a core, so starts are staggered. Later ones then prepare while the first wait for their model.
        const deadline = performance.now() + LONGEST_STAGGER_MS;
        while (waiting.length > 0 && preparing.size >= availableParallelism() && performance.now() < deadline)
          await sleep(5);
      }
      await Promise.all(lanes);
    },
  };
}
