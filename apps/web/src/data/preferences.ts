import * as z from "zod/mini";
import { createStored } from "./stored.ts";

export const THEMES = ["system", "light", "dark"] as const;

const preferencesSchema = z.object({
  theme: z.enum(THEMES),
  /** The folders of projects, and the ids of sessions, whose lists are shut in the sidebar. */
  collapsed: z.array(z.string()),
  hasDeclinedHooks: z.optional(z.boolean()),
  /** The agent that was last picked, with which a new session starts. */
  agent: z.optional(z.string()),
});

export const usePreferences = createStored("preferences", preferencesSchema, {
  theme: "system",
  collapsed: [],
});

export function setCollapsed(keys: readonly string[], shut: boolean): void {
  const others = usePreferences.getState().collapsed.filter((key) => !keys.includes(key));
  usePreferences.setState({ collapsed: shut ? [...others, ...keys] : others });
}
