import { type AgentMessage, type ContentBlock, contentText, type ToolCall } from "@offshoot/session-format";
import { imageBlock, textBlock, toolCall } from "../blocks.ts";
import { type Payload, readParts } from "./schema.ts";

/** Codex's own set-up, which another agent has its own version of. */
const SET_UP = /^\s*(# AGENTS\.md instructions|<(user_instructions|environment_context)>)/;
const WRAPPED = /^\s*<([a-z]+_\w+|skill|heartbeat)[ >]/;

export function contentOf(
  parts: Payload["content"],
  onUnknown?: (type: string | null) => void,
): ContentBlock[] {
  return (parts ?? []).flatMap(({ type, text, image_url: url }): ContentBlock[] => {
    if (text !== undefined) return /^<\/?image( name=[^>]*)?>$/.test(text) ? [] : textBlock(text);
    const [start = "", mimeType] = /^data:([\w/+.-]+);base64,/.exec(url ?? "") ?? [];
    const image = imageBlock(mimeType, url?.slice(start.length));
    if (image) return [image];
    if (type === "encrypted_content") return [];
    onUnknown?.(type ?? null);
    return textBlock(`[Not imported: ${type ?? "content"}]`);
  });
}

/** What a user item looks like, for files in which no event says whether the user typed it. */
export function looksLike(content: readonly ContentBlock[]): "prompt" | "note" | "set-up" {
  const allAre = (...patterns: RegExp[]): boolean =>
    content.every(
      (block) =>
        block.type === "text" &&
        (SET_UP.test(block.text) ||
          patterns.some((pattern) => pattern.test(block.text) && block.text.trimEnd().endsWith(">"))),
    );
  return allAre() ? "set-up" : allAre(WRAPPED) ? "note" : "prompt";
}

/** The command that the user ran with `!`, if that is what a user item tells of. */
export function shellCommandIn(content: readonly ContentBlock[]): AgentMessage | undefined {
  const words = contentText([...content]).trim();
  const [opening] = /^<user_shell_command>\s*<command>/.exec(words) ?? [];
  const end = words.indexOf("</command>");
  if (!opening || end < 0) return undefined;
  const result = words.slice(
    words.indexOf("<result>", end) + "<result>".length,
    words.lastIndexOf("</result>"),
  );
  const [facts = "", exitCode] = /^\s*Exit code: (-?\d+)\n(?:.*\n)?Output:\n?/.exec(result) ?? [];
  return {
    role: "bashExecution",
    command: words.slice(opening.length, end).trim(),
    output: result.slice(facts.length).trimEnd(),
    exitCode: exitCode === undefined ? undefined : Number(exitCode),
    cancelled: false,
    truncated: false,
  };
}

/** Undefined for an item that is no call. */
export function callOf({
  type,
  call_id,
  id,
  name,
  arguments: given,
  input,
  action,
}: Payload): ToolCall | undefined {
  const callId = call_id ?? (type === "local_shell_call" ? id : undefined);
  if (!callId || !type?.endsWith("_call")) return undefined;
  return toolCall(
    callId,
    name ?? type.replace(/_call$/, ""),
    typeof given === "string" ? (parseJson(given) ?? given) : (given ?? input ?? action),
  );
}

export function outputOf(
  { output, success }: Payload,
  onUnknown: (type: string | null) => void,
): { content: ContentBlock[]; isError: boolean } {
  if (Array.isArray(output))
    return { content: contentOf(readParts(output), onUnknown), isError: success === false };
  // A shell's output is itself JSON in old versions, and a tool's an object in some.
  const inner = Object(
    typeof output !== "string" ? output : output.startsWith('{"output":') && parseJson(output),
  );
  const words = [inner.output, inner.content, output].find((value) => typeof value === "string") ?? "";
  const exitCode = Number(
    inner.metadata?.exit_code ??
      /^(?:Process exited with code|Exit code:) (\d+)$/m.exec(words.slice(0, 300))?.[1] ??
      0,
  );
  return { content: textBlock(words), isError: exitCode !== 0 || (inner.success ?? success) === false };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
