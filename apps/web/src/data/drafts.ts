import type { ImageContent } from "@offshoot/session-format";
import * as z from "zod/mini";
import { create } from "zustand";
import { loadImages, storeImage, sweepImages, takeOldImages } from "./draft-images.ts";
import { readStored, writeStored } from "./stored.ts";

const textualSchema = z.object({
  text: z.string(),
  selections: z.array(
    z.object({ path: z.string(), startLine: z.number(), endLine: z.number(), quote: z.optional(z.string()) }),
  ),
  /** Chosen, and not yet sent. The model and the level are that agent's, or with none, pi's. */
  agent: z.optional(z.string()),
  model: z.optional(z.string()),
  thinkingLevel: z.optional(z.string()),
  /** The prompt that this one takes the place of, on a new branch; and where that was on screen. */
  redo: z.optional(
    z.object({ kind: z.enum(["edit", "retry"]), entryId: z.string(), branch: z.string(), row: z.number() }),
  ),
  /** The prompt that the cursor has been moved to before; the branch that then ended there; and what was left. */
  wentBack: z.optional(
    z.object({
      entryId: z.string(),
      branch: z.nullable(z.string()),
      withFiles: z.optional(z.boolean()),
      left: z.object({ cursor: z.nullable(z.string()), branch: z.nullable(z.string()) }),
    }),
  ),
  /** Whether the user has changed the prompt of either of those. */
  isRewritten: z.optional(z.boolean()),
});
const storedSchema = z.extend(textualSchema, { imageIds: z.optional(z.array(z.string())) });

export interface Draft extends z.infer<typeof textualSchema> {
  images: ImageContent[];
}

/** What a draft says, apart from who it goes to and where. */
export type Content = Pick<Draft, "text" | "images" | "selections">;

export const EMPTY_DRAFT: Draft = { text: "", selections: [], images: [] };

/** A session's draft is under its id. An edit, or a prompt gone back to, has its own, so that cancelling it brings the other back. */
export const redoKey = (sessionId: string): string => `${sessionId}:redo`;

const useDrafts = create<Record<string, Draft>>(() => ({}));
const loaded = new Map<string, Draft>();
/** By draft, the ids of the images that are still being loaded. */
const awaited = new Map<string, string[]>();

sweepImages().catch(() => undefined);

export function useDraft<Part>(key: string, pick: (draft: Draft) => Part): Part {
  return useDrafts((drafts) => pick(drafts[key] ?? load(key)));
}

export function getDraft(key: string): Draft {
  return useDrafts.getState()[key] ?? load(key);
}

export function updateDraft(key: string, change: Partial<Draft>): void {
  const draft = getDraft(key);
  const rewrites =
    (draft.redo ?? draft.wentBack) && (change.text ?? change.images ?? change.selections) !== undefined;
  setDraft(key, { ...draft, ...(rewrites && { isRewritten: true }), ...change });
}

export function setDraft(key: string, draft: Draft): void {
  const { images, ...textual } = draft;
  const name = `draft:${key}`;
  const imageIds = [...(awaited.get(key) ?? []), ...images.map(storeImage)];
  const stored = imageIds.length > 0 ? { ...textual, imageIds } : textual;
  const isEmpty = JSON.stringify(stored) === JSON.stringify({ text: "", selections: [] });
  for (const area of ["sessionStorage", "localStorage"] as const) {
    // Better no draft than an older one.
    if (!writeStored(area, name, isEmpty ? undefined : stored)) writeStored(area, name, undefined);
  }
  useDrafts.setState({ [key]: draft });
}

/**
 * Puts prompts back that were not sent after all, before whatever has been typed since.
 * @param sentTo The agent that they were meant for. One that has been picked since comes first.
 */
export function handBack(key: string, prompts: readonly Partial<Draft>[], sentTo?: string): void {
  if (prompts.length === 0) return;
  const draft = getDraft(key);
  const all = [...prompts, draft];
  const agent = draft.agent ?? sentTo;
  const choices = agent === sentTo ? all : [draft];
  updateDraft(key, {
    ...joined(all),
    agent,
    model: choices.findLast(({ model }) => model)?.model,
    thinkingLevel: choices.findLast(({ thinkingLevel }) => thinkingLevel)?.thinkingLevel,
  });
}

export function isBlank({ text, images }: Content): boolean {
  return text.trim() === "" && images.length === 0;
}

/** Ends an edit, or a prompt gone back to. What the user has written there joins the end of the session's own draft. */
export function endRedo(sessionId: string): void {
  const redone = getDraft(redoKey(sessionId));
  if (redone.isRewritten) updateDraft(sessionId, joined([getDraft(sessionId), redone]));
  setDraft(redoKey(sessionId), EMPTY_DRAFT);
}

function joined(parts: readonly Partial<Content>[]): Content {
  return {
    text: parts.flatMap(({ text }) => text || []).join("\n\n"),
    images: parts.flatMap(({ images = [] }) => images),
    selections: parts.flatMap(({ selections = [] }) => selections),
  };
}

/** A tab's own draft comes first, so two tabs on one session each keep theirs over a reload. */
function load(key: string): Draft {
  const known = loaded.get(key);
  if (known) return known;
  const name = `draft:${key}`;
  const stored =
    readStored("sessionStorage", name, storedSchema) ?? readStored("localStorage", name, storedSchema);
  const { imageIds, ...textual } = stored ?? { text: "", selections: [] };
  const draft: Draft = { ...textual, images: [] };
  loaded.set(key, draft);
  if (imageIds) awaited.set(key, imageIds);
  const show = (images: ImageContent[]): void => {
    awaited.delete(key);
    if (images.length === 0) return;
    const whole = { ...getDraft(key), images: [...images, ...getDraft(key).images] };
    if (imageIds) useDrafts.setState({ [key]: whole });
    else setDraft(key, whole);
  };
  (imageIds ? loadImages(imageIds) : takeOldImages(name)).then(show, () => undefined);
  return draft;
}
