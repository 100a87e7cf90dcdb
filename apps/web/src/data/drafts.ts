import type { ImageContent } from "@offshoot/session-format";
import * as database from "idb-keyval";
import * as z from "zod/mini";
import { create } from "zustand";
import { readStored, storageKey, writeStored } from "./stored.ts";

const imagesSchema = z.array(z.object({ type: z.literal("image"), data: z.string(), mimeType: z.string() }));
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
});

export interface Draft extends z.infer<typeof textualSchema> {
  images: ImageContent[];
}

export const EMPTY_DRAFT: Draft = { text: "", selections: [], images: [] };

/** A session's draft is under its id. An edit, or a prompt gone back to, has its own, so that cancelling it brings the other back. */
export const redoKey = (sessionId: string): string => `${sessionId}:redo`;

const useDrafts = create<Record<string, Draft>>(() => ({}));
const loaded = new Map<string, Draft>();

export function useDraft<Part>(key: string, pick: (draft: Draft) => Part): Part {
  return useDrafts((drafts) => pick(drafts[key] ?? load(key)));
}

export function getDraft(key: string): Draft {
  return useDrafts.getState()[key] ?? load(key);
}

export function updateDraft(key: string, change: Partial<Draft>): void {
  setDraft(key, { ...getDraft(key), ...change });
}

export function setDraft(key: string, draft: Draft): void {
  const { images, ...textual } = draft;
  const name = `draft:${key}`;
  // Images are too large for the storage that can be written as a page closes.
  if (images !== getDraft(key).images) {
    const saving =
      images.length > 0 ? database.set(storageKey(name), images) : database.del(storageKey(name));
    saving.catch(() => undefined);
  }
  const isEmpty = JSON.stringify(textual) === JSON.stringify({ text: "", selections: [] });
  for (const area of ["sessionStorage", "localStorage"] as const) {
    // Better no draft than an older one.
    if (!writeStored(area, name, isEmpty ? undefined : textual)) writeStored(area, name, undefined);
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
    text: all.flatMap(({ text }) => text || []).join("\n\n"),
    images: all.flatMap(({ images = [] }) => images),
    selections: all.flatMap(({ selections = [] }) => selections),
    agent,
    model: choices.findLast(({ model }) => model)?.model,
    thinkingLevel: choices.findLast(({ thinkingLevel }) => thinkingLevel)?.thinkingLevel,
  });
}

/** A tab's own draft comes first, so two tabs on one session each keep theirs over a reload. */
function load(key: string): Draft {
  const known = loaded.get(key);
  if (known) return known;
  const name = `draft:${key}`;
  const stored =
    readStored("sessionStorage", name, textualSchema) ?? readStored("localStorage", name, textualSchema);
  const draft = { ...EMPTY_DRAFT, ...stored };
  loaded.set(key, draft);
  void loadImages(key, storageKey(name)).catch(() => undefined);
  return draft;
}

async function loadImages(key: string, storedAs: string): Promise<void> {
  const images = imagesSchema.safeParse(await database.get(storedAs)).data;
  if (images && getDraft(key).images === EMPTY_DRAFT.images)
    useDrafts.setState({ [key]: { ...getDraft(key), images } });
}
