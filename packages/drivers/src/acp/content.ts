// The protocol's content, as text.
import type { ContentBlock, Diff } from "@agentclientprotocol/sdk/unstable";
import { compareTexts } from "@offshoot/session-format/internal/diffs";

const CONTEXT_LINES = 3;

export function textOf(block: ContentBlock): string {
  switch (block.type) {
    case "text":
      return block.text;
    case "resource_link":
      return `[${block.title ?? block.name}](${block.uri})`;
    case "resource":
      return "text" in block.resource ? block.resource.text : `[${block.resource.uri}]`;
    default:
      return `[${block.type}]`;
  }
}

/** In the form of Codex's patches, which is shown as a diff wherever a call is. An agent may give whole files. */
export function patchOf(diffs: readonly Diff[]): string {
  const parts = diffs.flatMap(({ path, oldText, newText }) => {
    const lines = compareTexts(oldText ?? "", newText);
    const isShown = lines.map((_, index) =>
      lines
        .slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1)
        .some(({ sign }) => sign !== " "),
    );
    const hunks = lines.flatMap(({ sign, text }, index) => {
      if (!isShown[index]) return [];
      return oldText && !isShown[index - 1] ? ["@@", sign + text] : sign + text;
    });
    return [`*** ${typeof oldText === "string" ? "Update" : "Add"} File: ${path}`, ...hunks];
  });
  return ["*** Begin Patch", ...parts, "*** End Patch"].join("\n");
}
