import type { SessionEntry } from "../schema/entries.ts";
import type { SessionTree } from "./session-tree.ts";

const BATCH = 200;

/** In file order and bounded memory, each with how far through it is. */
export function* entriesIn(tree: SessionTree): Generator<[number, SessionEntry]> {
  const { size } = tree;
  for (let start = 0; start < size; start += BATCH) {
    const ids = Array.from({ length: Math.min(BATCH, size - start) }, (_, step) =>
      tree.shape.id(start + step),
    );
    for (const entry of tree.entries(ids)) yield [start / size, entry];
  }
}
