interface MarkdownNode {
  type: string;
  value?: string;
  children?: MarkdownNode[];
  position?: { start: { offset?: number }; end: { offset?: number } };
}

/** A remark plugin that keeps the underscores of `__init__.py`, which Markdown takes for bold type. */
export function keepDunderNames(): (tree: MarkdownNode, source: { toString(): string }) => void {
  return (tree, source) => {
    const text = source.toString();
    const waiting = [tree];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      const written =
        node.type === "strong" ? text.slice(node.position?.start.offset, node.position?.end.offset) : "";
      if (/^__\w+__$/.test(written))
        Object.assign(node, { type: "text", value: written, children: undefined });
      for (const child of node.children ?? []) waiting.push(child);
    }
  };
}
