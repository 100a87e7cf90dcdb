// A branch's records are those that its entries were made from, and the bookkeeping that links them.
import type { Pace } from "@offshoot/disk";
import { openSource } from "../../import/open-source.ts";
import { readRecords, recordReader, type Span } from "../../import/records.ts";
import type { Carried, Original } from "../native.ts";

/** Has no place in the graph, but says which long outputs the model got only the start of. */
export const SHORTENED_OUTPUTS = "content-replacement";

interface Node extends Span {
  parent: unknown;
  entryId: string | undefined;
  isMessage: boolean;
  /** Whether it begins a compaction. */
  isBoundary: boolean;
}

export async function selectClaude({ path, entryIds, entryAt }: Original, pace: Pace): Promise<Carried> {
  const nodes = new Map<unknown, Node>();
  const chosen = new Set<Node>();
  using source = openSource(path);
  for (const { fields, offset, length } of readRecords(source)) {
    if (pace.isDue) await pace.pause();
    const { uuid, type } = fields;
    const parent = fields.parentUuid ?? fields.logicalParentUuid;
    const node = {
      offset,
      length,
      parent,
      entryId: entryAt(path, offset),
      isMessage: type === "user" || type === "assistant",
      isBoundary: fields.subtype === "compact_boundary",
    };
    if (type === SHORTENED_OUTPUTS) chosen.add(node);
    else if (typeof uuid === "string" && !nodes.has(uuid)) nodes.set(uuid, node);
  }

  const said = [...nodes.values()].filter(({ entryId }) => entryId !== undefined && entryIds.has(entryId));
  for (const node of said) {
    chosen.add(node);
    let above = nodes.get(node.parent);
    for (; above && above.entryId === undefined && !chosen.has(above); above = nodes.get(above.parent))
      chosen.add(above);
  }
  // The attachments that follow the last message are part of what the model got with it.
  let last = said.at(-1);
  for (const node of nodes.values()) {
    if (nodes.get(node.parent) !== last || node.isMessage || node.entryId !== undefined || node.isBoundary)
      continue;
    chosen.add(node);
    last = node;
  }

  const ordered = parentsFirst(
    [...chosen].sort((a, b) => a.offset - b.offset),
    nodes,
  );
  return {
    entryIds: new Set(said.flatMap(({ entryId }) => entryId ?? [])),
    *records() {
      using again = openSource(path);
      const read = recordReader(again);
      for (const node of ordered) yield { fields: read(node), entryId: node.entryId };
    },
  };
}

/** Claude Code may write a record before its parent. A boundary has none, whatever it names as its logical one. */
function parentsFirst(inFileOrder: readonly Node[], nodes: ReadonlyMap<unknown, Node>): Node[] {
  const left = new Set(inFileOrder);
  return inFileOrder.flatMap((node) => {
    const line: Node[] = [];
    for (
      let at: Node | undefined = node;
      at && left.delete(at);
      at = at.isBoundary ? undefined : nodes.get(at.parent)
    )
      line.push(at);
    return line.reverse();
  });
}
