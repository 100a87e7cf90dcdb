// What both importers make.

import {
  type ContentBlock,
  CURRENT_SESSION_VERSION,
  type SessionEntry,
  type SessionHeader,
  type ToolCall,
  type Usage,
} from "@offshoot/session-format";
import { withTurnNote } from "@offshoot/session-format/internal";
import { IMAGE_TYPES } from "../image-types.ts";
import { isObject } from "./fields.ts";

/** Raise this when a file would be converted differently. A session from an earlier revision is then mended. */
export const IMPORT_REVISION = 2;

/** Well within what a session may hold. */
const DEEPEST_ARGUMENTS = 200;

export type Links = Pick<SessionEntry, "id" | "parentId" | "timestamp">;

export function textBlock(words: string): ContentBlock[] {
  return words === "" ? [] : [{ type: "text", text: words }];
}

/** Undefined for a kind that providers do not take. */
export function imageBlock(mimeType: string | undefined, data: string | undefined): ContentBlock | undefined {
  return data && mimeType && IMAGE_TYPES.includes(mimeType) ? { type: "image", mimeType, data } : undefined;
}

export function toolCall(id: string, name: string | undefined, input: unknown): ToolCall {
  const args = isTooDeep(input, 0)
    ? { input: "(nested too deeply to keep)" }
    : isObject(input)
      ? input
      : input === undefined
        ? {}
        : { input };
  return { type: "toolCall", id, name: name?.replace(/[^\w-]/g, "_") || "tool", arguments: { ...args } };
}

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > DEEPEST_ARGUMENTS || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** Marks a prompt with the agent that ran its turn, and a reply if its cost was not stored. */
export function noted(entry: SessionEntry, driver: "claude" | "codex"): SessionEntry {
  if (entry.type !== "message") return entry;
  const { message } = entry;
  if (message.role === "user") return withTurnNote(entry, { driver, imported: true });
  const costUnknown = message.role === "assistant" && !message.usage?.cost?.total;
  return costUnknown ? withTurnNote(entry, { costUnknown }) : entry;
}

export function usageOf(
  input: number,
  output: number,
  cacheRead: number,
  cacheWrite: number,
  dollars = 0,
): Usage {
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: dollars };
  return { input, output, cacheRead, cacheWrite, totalTokens: input + output + cacheRead + cacheWrite, cost };
}

type Own = NonNullable<SessionHeader["offshoot"]>;

export function headerOf(
  id: string,
  time: number,
  cwd: string | undefined,
  parentId: string | undefined,
  imported: NonNullable<Own["imported"]>,
): SessionHeader {
  const offshoot = {
    version: 1,
    parentId: parentId === id ? undefined : parentId,
    imported: { ...imported, revision: IMPORT_REVISION },
  };
  return {
    type: "session",
    version: CURRENT_SESSION_VERSION,
    id,
    timestamp: new Date(time).toISOString(),
    cwd: cwd ?? "",
    offshoot,
  };
}
