/** The numbers from `start` up to, and not including, `end`. */
export function range(start: number, end: number): number[] {
  return Array.from({ length: Math.max(0, end - start) }, (_, offset) => start + offset);
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** Gives each of some places that has no value that of the place above it, or else of the one below. */
export function spread<Value>(values: Map<number, Value>, places: readonly number[]): void {
  for (const offset of [-1, 1])
    for (const place of offset < 0 ? places : places.toReversed()) {
      const value = values.get(place) ?? values.get(place + offset);
      if (value !== undefined) values.set(place, value);
    }
}
