import { contentText } from "./content.ts";
import type { AgentMessage, MessageOf } from "./schema/messages.ts";

/** The system messages of a context replayed into one, which a compaction stores in their place. */
export function foldSystemMessages(messages: readonly AgentMessage[]): MessageOf<"system"> | undefined {
  const patches = messages.filter((message) => message.role === "system");
  if (patches.length === 0) return undefined;

  const sections = new Map<string, string>();
  const tools = new Map<string, { name: string }>();
  for (const patch of patches) {
    for (const [name, text] of Object.entries(patch.sections ?? {})) {
      if (text === null) sections.delete(name);
      else sections.set(name, text);
    }
    for (const { name } of patch.toolsRemoved ?? []) tools.delete(name);
    for (const tool of patch.toolsAdded ?? []) tools.set(tool.name, tool);
  }
  const texts = patches.map((patch) => contentText(patch.content)).filter(Boolean);
  return {
    role: "system",
    content: texts.join("\n\n"),
    ...(sections.size > 0 && { sections: Object.fromEntries(sections) }),
    ...(tools.size > 0 && { toolsAdded: [...tools.values()] }),
  };
}
