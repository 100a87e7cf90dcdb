import { type Arguments, PATCHED_FILE, patchOf } from "../call-subject.ts";
import { compareTexts, type DiffLine, parsePiDiff } from "./diff-lines.ts";

const GAP: DiffLine = { sign: "gap", text: "" };

/**
 * What a tool call of pi, Claude Code or Codex changed in files, or meant to. Undefined for a call that edits nothing.
 *
 * @param reported The diff in the call's result, which pi's edits have.
 */
export function diffOfCall(name: string, args: Arguments = {}, reported?: string): DiffLine[] | undefined {
  if (reported) return parsePiDiff(reported);
  const patch = patchOf(args);
  if (patch) return parseCodexPatch(patch.text);
  if (name.toLowerCase() === "write" && typeof args.content === "string")
    return compareTexts("", args.content).map((line, index) => ({ ...line, number: String(index + 1) }));
  const edits = (Array.isArray(args.edits) ? args.edits : [args]).map(compareEdit);
  if (edits.length === 0 || !edits.every((edit) => edit !== undefined)) return undefined;
  return edits.flatMap((lines, index) => (index > 0 ? [GAP, ...lines] : lines));
}

function compareEdit(edit: unknown): DiffLine[] | undefined {
  const { old_string, new_string, oldText: before = old_string, newText: after = new_string } = Object(edit);
  return typeof before === "string" && typeof after === "string" ? compareTexts(before, after) : undefined;
}

/** Codex's patches name each file, and have no line numbers. */
function parseCodexPatch(patch: string): DiffLine[] {
  const lines: DiffLine[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const [sign = " ", text] = [line[0], line.slice(1)];
    if (PATCHED_FILE.test(line)) lines.push({ sign: "file", text: line.slice(4).replace(" File:", ":") });
    else if (line.startsWith("*** End Patch")) break;
    else if (line.startsWith("@@") && lines.at(-1)?.sign !== "file") lines.push(GAP);
    else if (sign === "+" || sign === "-" || sign === " ") lines.push({ sign, text });
  }
  return lines;
}
