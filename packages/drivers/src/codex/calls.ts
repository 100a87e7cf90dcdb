// Codex tells of its tools' work as items. Here they become calls again, under the names that its own files have.
import type { FileChange, Item } from "./messages.ts";

export interface Call {
  name: string;
  arguments: Record<string, unknown>;
  /** Of an item that has completed. */
  result: { text: string; isError: boolean };
}

/** Undefined for an item that is no tool's. */
export function callOf(item: Item): Call | undefined {
  const status = "status" in item ? item.status : undefined;
  const ended = (text: string): Call["result"] =>
    status === "declined"
      ? { text: "This was refused.", isError: true }
      : { text, isError: status === "failed" };
  switch (item.type) {
    case "commandExecution": {
      const { aggregatedOutput: output, exitCode } = item;
      const text = [output, exitCode ? `Exit code ${exitCode}` : ""].filter(Boolean).join("\n");
      return { name: "exec_command", arguments: { cmd: commandOf(item) }, result: ended(text) };
    }
    case "fileChange":
      return {
        name: "apply_patch",
        arguments: { input: patchOf(item.changes) },
        result: ended(status === "failed" ? "The patch could not be applied." : "The patch was applied."),
      };
    case "mcpToolCall": {
      const text = item.error?.message ?? item.result?.content.flatMap((part) => part.text ?? []).join("\n");
      return {
        name: `mcp__${item.server}__${item.tool}`,
        arguments: item.arguments,
        result: ended(text ?? ""),
      };
    }
    case "collabAgentToolCall":
      return {
        name: item.tool.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
        arguments: item.prompt ? { message: item.prompt } : {},
        result: ended(JSON.stringify(item.agentsStates)),
      };
    case "webSearch":
      return {
        name: "web_search",
        arguments: { query: item.query ?? "" },
        result: ended("Only Codex's model saw the results."),
      };
    case "imageView":
      return { name: "view_image", arguments: { path: item.path }, result: ended("The image was shown.") };
    default:
      return undefined;
  }
}

/** As the model wrote it, where Codex gives that, and else with the shell that ran it. */
function commandOf({
  command,
  commandActions: [only, ...others],
}: Extract<Item, { type: "commandExecution" }>): string {
  if (only?.type === "unknown" && others.length === 0) return only.command;
  return /^\S*sh -l?c '([^']*)'$/.exec(command)?.[1] ?? command;
}

/** In the form that Codex's models write. */
export function patchOf(changes: readonly FileChange[]): string {
  const parts = changes.flatMap(({ path, kind, diff }) => {
    const lines = diff.replace(/\n$/, "").split("\n");
    if (kind.type === "add") return [`*** Add File: ${path}`, ...lines.map((line) => `+${line}`)];
    if (kind.type === "delete") return `*** Delete File: ${path}`;
    const move = kind.move_path ? [`*** Move to: ${kind.move_path}`] : [];
    return [
      `*** Update File: ${path}`,
      ...move,
      ...lines.map((line) => (line.startsWith("@@") ? "@@" : line)),
    ];
  });
  return ["*** Begin Patch", ...parts, "*** End Patch"].join("\n");
}
