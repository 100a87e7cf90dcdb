import type { Fields } from "../native.ts";

export const TURN_STARTS: readonly unknown[] = ["task_started", "turn_started"];
export const TURN_ENDS: readonly unknown[] = ["task_complete", "turn_complete", "turn_aborted"];

/** Whether this is the event that shows a prompt, in either layout. */
export function showsPrompt({ payload }: Fields): boolean {
  const { type, item } = Object(payload);
  return type === "user_message" || (type === "item_completed" && item?.type === "UserMessage");
}
