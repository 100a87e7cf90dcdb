import type { SessionEntry } from "@offshoot/session-format";

/** As in pi. Nodes nest as deep as the conversation is long, so do not recurse over them or serialise them. */
export interface SessionTreeNode {
  entry: SessionEntry;
  children: SessionTreeNode[];
  label?: string;
  labelTimestamp?: string;
}

/** The roots of entries given in file order. */
export function nestEntries(entries: readonly SessionEntry[]): SessionTreeNode[] {
  const roots: SessionTreeNode[] = [];
  const nodes = new Map<string | null, SessionTreeNode>();
  for (const entry of entries) {
    const node = { entry, children: [] };
    (nodes.get(entry.parentId)?.children ?? roots).push(node);
    nodes.set(entry.id, node);
    if (entry.type !== "label") continue;
    const target = nodes.get(entry.targetId);
    if (!target) continue;
    target.label = entry.label || undefined;
    target.labelTimestamp = entry.label ? entry.timestamp : undefined;
  }
  return roots;
}
