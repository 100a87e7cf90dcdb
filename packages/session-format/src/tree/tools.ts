import { OWN_ENTRIES } from "../schema/own-entries.ts";
import type { ToolChoice } from "../schema/tools.ts";
import type { SessionTree } from "./session-tree.ts";

/** The session's last choice of tools, which holds on all its branches. Undefined if none was ever made. */
export function chosenTools(tree: SessionTree): ToolChoice | undefined {
  const { shape } = tree;
  const ids: string[] = [];
  for (let node = 0; node < shape.size; node++) if (shape.kind(node) === "other") ids.push(shape.id(node));
  return lastChoice(tree, ids);
}

/** The last choice that a branch itself records, which is what a fork from it starts with. */
export function toolsRecordedAt(tree: SessionTree, leafId: string | null): ToolChoice | undefined {
  return lastChoice(
    tree,
    tree.path(leafId).filter((id) => tree.kindOf(id) === "other"),
  );
}

function lastChoice(tree: SessionTree, ids: readonly string[]): ToolChoice | undefined {
  const last = tree.entries(ids).findLast(OWN_ENTRIES.tools.is);
  // One that cannot be read may have withheld any tool.
  return last && (OWN_ENTRIES.tools.read(last)?.tools ?? "read-only");
}
