import { AsyncLocalStorage } from "node:async_hooks";

interface Hold {
  runtime: object;
  isOver: boolean;
}

const holds = new AsyncLocalStorage<readonly Hold[]>();

/** Runs one of a runtime's ordered calls, and marks all that it leads to until it ends. */
export async function holding<Result>(runtime: object, call: () => Promise<Result>): Promise<Result> {
  const hold = { runtime, isOver: false };
  const outer = holds.getStore()?.filter(({ isOver }) => !isOver) ?? [];
  try {
    return await holds.run([...outer, hold], call);
  } finally {
    hold.isOver = true;
  }
}

/** Whether this code runs inside such a call, as an extension's command does. It must then not wait in line behind it. */
export function isHolding(runtime: object): boolean {
  return holds.getStore()?.some((hold) => hold.runtime === runtime && !hold.isOver) ?? false;
}
