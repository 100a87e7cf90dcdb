// What both importers make. Nothing in a foreign file is trusted to have the type that it should.

import {
  type ContentBlock,
  CURRENT_SESSION_VERSION,
  type SessionEntry,
  type SessionHeader,
  type ToolCall,
  type Usage,
} from "@offshoot/session-format";
import { withTurnNote } from "@offshoot/session-format/internal";
import * as z from "zod";
import { IMAGE_TYPES } from "../image-types.ts";

/** Raise this when a file would be converted differently. A session from an earlier revision is then mended. */
export const IMPORT_REVISION = 2;

/** Well within what a session may hold. */
const DEEPEST_ARGUMENTS = 200;

export const text = z.string().optional().catch(undefined);
export const flag = z.boolean().optional().catch(undefined);
export const count = z.coerce.number().nonnegative().catch(0).default(0);

/** An object that may be missing, or be anything else. */
export function part<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodCatch<z.ZodOptional<z.ZodObject<Shape>>> {
  return z.object(shape).optional().catch(undefined);
}

/** On each record that a handoff wrote: our entry at which the conversation stands after it. */
export const handoffMark = part({ version: z.literal(1), entryId: z.string().nullable() });

export function timeOf(stamp: string | undefined, fallback: number): number {
  const time = Date.parse(stamp ?? "");
  // Later years do not fit in a file's name.
  return time > 0 && time < Date.UTC(9999, 0) ? time : fallback;
}

export function textBlock(words: string): ContentBlock[] {
  return words === "" ? [] : [{ type: "text", text: words }];
}

/** Undefined for a kind that providers do not take. */
export function imageBlock(mimeType: string | undefined, data: string | undefined): ContentBlock | undefined {
  return data && mimeType && IMAGE_TYPES.includes(mimeType) ? { type: "image", mimeType, data } : undefined;
}

export function toolCall(id: string, name: string | undefined, input: unknown): ToolCall {
  const isObject = typeof input === "object" && input !== null && !Array.isArray(input);
  const args = isTooDeep(input, 0)
    ? { input: "(nested too deeply to keep)" }
    : isObject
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
