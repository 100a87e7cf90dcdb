import { idInPath } from "../ids.ts";
import type { CatalogRecord } from "./record.ts";

export type Parents = Map<CatalogRecord, CatalogRecord>;

/** Finds each fork's parent among `records`: by path, then by id. The result has no cycle. */
export function findParents(records: readonly CatalogRecord[]): Parents {
  const byPath = new Map(records.map((record) => [record.path, record]));
  const byId = new Map(records.toReversed().map((record) => [record.id, record]));
  const parents: Parents = new Map();

  for (const record of records) {
    if (!record.link) continue;
    const { path, id } = record.link;
    const atPath = path === undefined ? undefined : byPath.get(path);
    // Where the header names the id itself, a different session now at that path is no parent.
    const fits = atPath && (id === undefined || id === atPath.id || id === idInPath(atPath.path));
    const parent = fits ? atPath : id === undefined ? undefined : byId.get(id);
    if (parent && parent !== record) parents.set(record, parent);
  }
  breakCycles(parents);
  return parents;
}

/** The oldest session of a cycle becomes its root. */
function breakCycles(parents: Parents): void {
  const walkOf = new Map<CatalogRecord, CatalogRecord>();
  for (const start of [...parents.keys()]) {
    const walk: CatalogRecord[] = [];
    let at: CatalogRecord | undefined = start;
    for (; at && !walkOf.has(at); at = parents.get(at)) {
      walkOf.set(at, start);
      walk.push(at);
    }
    if (!at || walkOf.get(at) !== start) continue;
    const cycle = walk.slice(walk.indexOf(at));
    parents.delete(cycle.reduce((a, b) => (a.created + a.path <= b.created + b.path ? a : b)));
  }
}
