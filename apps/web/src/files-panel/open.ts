// Whether the files panel is open, and what it shows. It is apart from the panel, whose code loads only when that is opened.
import * as z from "zod/mini";
import { create } from "zustand";
import { readStored, writeStored } from "../data/stored.ts";

const panelSchema = z.object({
  isOpen: z.boolean(),
  /** Whether it takes the conversation's room too. */
  isWide: z.boolean(),
  list: z.enum(["session", "branch", "all"]),
});

export type Panel = z.infer<typeof panelSchema>;

/** Each tab has its own, which outlasts a reload. */
export const usePanel = create<Panel>(
  () =>
    readStored("sessionStorage", "files", panelSchema) ?? { isOpen: false, isWide: false, list: "session" },
);
usePanel.subscribe((panel) => writeStored("sessionStorage", "files", panel));

export const PANEL_BUTTON_ID = "files-button";
