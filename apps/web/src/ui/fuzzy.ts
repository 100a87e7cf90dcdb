import fuzzysort from "fuzzysort";

/** Below this, a match is letters scattered over the text. */
const THRESHOLD = 0.3;

/** The best `limit` items for what was typed; for nothing, the first. */
export function bestMatches<Item>(
  query: string,
  items: readonly Item[],
  textOf: (item: Item) => string,
  limit: number,
): Item[] {
  if (query.trim() === "") return items.slice(0, limit);
  return fuzzysort.go(query, items, { key: textOf, limit, threshold: THRESHOLD }).map(({ obj }) => obj);
}
