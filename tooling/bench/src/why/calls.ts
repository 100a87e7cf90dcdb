// The tool calls with which each agent would make a change.
import type { Json } from "@offshoot/test-kit/builders";

export type Agent = "pi" | "claude" | "codex";

export interface Call {
  name: string;
  arguments: Json;
  result?: string;
}

export const shell = (command: string): Call => ({ name: "bash", arguments: { command } });

/** @param isWhole Whether to read the file and write it afresh, in place of editing it. */
export function callsFor(
  agent: Agent,
  path: string,
  before: string,
  after: string,
  isWhole: boolean,
): Call[] {
  const [old, now] = [before, after].map((text) => text.split(/\r?\n/).slice(0, -1)) as [string[], string[]];
  let [same, sameAtEnd] = [0, 0];
  const most = Math.min(old.length, now.length);
  while (same < most && old[same] === now[same]) same++;
  while (same + sameAtEnd < most && old.at(-1 - sameAtEnd) === now.at(-1 - sameAtEnd)) sameAtEnd++;
  const changed = (lines: string[], context: number): string[] =>
    lines.slice(Math.max(0, same - context), lines.length - sameAtEnd + context);

  if (agent === "codex") {
    const signed = (sign: string, lines: string[]): string[] => lines.map((line) => sign + line);
    const hunk = [
      ...signed(" ", old.slice(Math.max(0, same - 2), same)),
      ...signed("-", changed(old, 0)),
      ...signed("+", changed(now, 0)),
      ...signed(" ", old.slice(old.length - sameAtEnd).slice(0, 2)),
    ];
    const heading = before ? [`*** Update File: ${path}`, "@@"] : [`*** Add File: ${path}`];
    const input = ["*** Begin Patch", ...heading, ...hunk, "*** End Patch"].join("\n");
    return [{ name: "apply_patch", arguments: { input } }];
  }
  const named = agent === "pi" ? { path } : { file_path: path };
  const tool = (name: string): string => (agent === "pi" ? name.toLowerCase() : name);
  if (isWhole || !before) {
    const read = before ? [{ name: tool("Read"), arguments: named, result: before }] : [];
    return [...read, { name: tool("Write"), arguments: { ...named, content: after } }];
  }
  const [oldText, newText] = [old, now].map((lines) => changed(lines, 2).join("\n"));
  const edit =
    agent === "pi" ? { edits: [{ oldText, newText }] } : { old_string: oldText, new_string: newText };
  return [{ name: tool("Edit"), arguments: { ...named, ...edit } }];
}
