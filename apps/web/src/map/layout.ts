import type { Run } from "@offshoot/client";

export const CARD = { width: 248, height: 116 };
const GAP = { x: 56, y: 24 };
const CORNER = 14;

export interface Placed {
  run: Run;
  parent: Placed | undefined;
  x: number;
  y: number;
}

export interface Layout {
  placed: Placed[];
  width: number;
  height: number;
}

/**
 * Time runs to the right. A session's active branch carries on in its lane, so that it reads as one line; each other
 * child starts a line in the highest lane that is free. Later splits are placed first, so no two edges cross.
 */
export function layOut(runs: readonly Run[]): Layout {
  const rank = ({ opensSession, steps }: Run): number => (opensSession ? 2 : steps[0]?.active ? 0 : 1);
  const childrenOf = Map.groupBy(
    runs.toSorted((a, b) => rank(a) - rank(b)),
    ({ parentKey }) => parentKey,
  );
  const firstFreeLane: number[] = [];
  const placed: Placed[] = [];
  const waiting = (childrenOf.get(null) ?? []).map((run) => ({
    run,
    parent: undefined as Placed | undefined,
    column: 0,
  }));

  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const line = [next.run];
    for (const run of line) line.push(...(childrenOf.get(run.key) ?? []).slice(0, 1));
    const { column } = next;
    const lane = line.reduce((lowest, _, offset) => Math.max(lowest, firstFreeLane[column + offset] ?? 0), 0);

    let { parent } = next;
    for (const [offset, run] of line.entries()) {
      firstFreeLane[column + offset] = lane + 1;
      parent = { run, parent, x: (column + offset) * (CARD.width + GAP.x), y: lane * (CARD.height + GAP.y) };
      placed.push(parent);
      for (const child of (childrenOf.get(run.key) ?? []).slice(1).reverse())
        waiting.push({ run: child, parent, column: column + offset + 1 });
    }
  }
  const furthest = (axis: "x" | "y"): number => placed.reduce((most, card) => Math.max(most, card[axis]), 0);
  return { placed, width: furthest("x") + CARD.width, height: furthest("y") + CARD.height };
}

/** From the parent's right side to the card's left, through the gap between their columns. */
export function edgePath(parent: Placed, { x, y }: Placed): string {
  const [fromY, toY] = [parent.y + CARD.height / 2, y + CARD.height / 2];
  const middle = x - GAP.x / 2;
  const start = `M${x - GAP.x} ${fromY}`;
  if (fromY === toY) return `${start}H${x}`;
  return `${start}H${middle - CORNER}q${CORNER} 0 ${CORNER} ${CORNER}V${toY - CORNER}q0 ${CORNER} ${CORNER} ${CORNER}H${x}`;
}
