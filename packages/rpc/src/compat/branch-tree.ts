import type { BranchNode } from "@offshoot/client/internal";
import { type SessionTree, typedText } from "@offshoot/session-format";

/** Many JSON readers recurse. Nodes below this depth are listed beside their parent; `parentNodeId` stays true. */
const MAX_DEPTH = 100;
const PREVIEW_LENGTH = 40;

interface Stretch {
  parentNodeId: string | null;
  siblings: BranchNode[];
  depth: number;
  skipped: string[];
  promptId?: string;
}

export function branchTree(tree: SessionTree, summary: boolean): BranchNode[] {
  const outline = tree.outline();
  const childCounts = new Map<string | null, number>();
  for (const { parentId } of outline) childCounts.set(parentId, (childCounts.get(parentId) ?? 0) + 1);
  const labels = tree.labels();
  const roots: BranchNode[] = [];
  const below = new Map<string | null, Stretch>([
    [null, { parentNodeId: null, siblings: roots, depth: 0, skipped: [] }],
  ]);

  for (const { id, parentId, kind } of outline) {
    const above = below.get(parentId);
    if (!above) continue;
    const stretch = parentId === above.parentNodeId ? { ...above, skipped: [] } : above;
    if (kind === "user") stretch.promptId ??= id;
    if (parentId !== null && childCounts.get(id) === 1) {
      stretch.skipped.push(id);
      below.set(id, stretch);
      continue;
    }

    const [entry, prompt] = tree.entries(stretch.promptId === undefined ? [id] : [id, stretch.promptId]);
    if (!entry) continue;
    const node: BranchNode = {
      entry: summary ? { id, parentId, type: entry.type, timestamp: entry.timestamp } : entry,
      parentNodeId: stretch.parentNodeId,
      children: [],
      ...(stretch.skipped.length > 0 && { compressedEntryIds: stretch.skipped }),
      ...(prompt && { branchPreview: { role: "user", text: preview(typedText(prompt)) } }),
      label: labels.get(id),
    };
    stretch.siblings.push(node);
    const siblings = stretch.depth < MAX_DEPTH ? node.children : stretch.siblings;
    below.set(id, { parentNodeId: id, siblings, depth: stretch.depth + 1, skipped: [] });
  }
  return roots;
}

function preview(text: string): string {
  return text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH).toWellFormed()}…` : text;
}
