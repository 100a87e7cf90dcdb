// Makes the messages of any agent into steps that any provider accepts.
import {
  type AgentMessage,
  type ContextMessage,
  contentBlocks,
  pairToolCalls,
  type SessionTree,
} from "@offshoot/session-format";
import { derivedUuid } from "../ids.ts";
import { keepSoundImages } from "./images.ts";
import type { Losses } from "./losses.ts";
import { type Call, type Piece, type Said, type Step, text } from "./steps.ts";

/** What both providers take as a call's id, and as a tool's name. */
const USABLE = /^[\w-]{1,64}$/;

export function stepsOf(messages: readonly ContextMessage[], { shape }: SessionTree, losses: Losses): Step[] {
  const entryIds = new Map(messages.map(({ entryId, message }) => [asFinished(message), entryId]));
  const paired = pairToolCalls([...entryIds.keys()]);
  const isResult = (message: AgentMessage): boolean => message.role === "toolResult";
  const answers = paired.filter(isResult);
  const stored = answers.filter((message) => entryIds.has(message)).length;
  losses.add("orphan", [...entryIds.keys()].filter(isResult).length - stored);
  losses.add("unanswered", answers.length - stored);

  const steps: Step[] = [];
  const callIds = new Set<string>();
  for (const [index, message] of paired.entries()) {
    const saidBy = (speaker: AgentMessage): Said => {
      const entryId = entryIds.get(speaker) ?? entryIds.get(message) ?? "";
      return { entryId, time: shape.time(shape.find(entryId)), content: piecesOf(speaker.content) };
    };
    if (message.role !== "assistant") {
      const step = isResult(message) ? undefined : stepOf(message, saidBy(message), losses);
      if (step?.content.length) steps.push(step);
      continue;
    }
    const blocks = contentBlocks(message.content);
    const asked = new Map(blocks.flatMap((block) => (block.type === "toolCall" ? [[block.id, block]] : [])));
    // Pairing has put one result for each call right after the reply.
    const results = paired.slice(index + 1, index + 1 + asked.size);
    const calls = [...asked.values()].map(({ id, name, arguments: given = {} }): Call => {
      const result = results.find(({ toolCallId }) => toolCallId === id) ?? message;
      const said = saidBy(result);
      return {
        ...said,
        content: said.content.length > 0 ? said.content : [text("(no output)")],
        id: freshId(id, said.entryId, callIds),
        storedId: id,
        name: name.replace(/[^\w-]/g, "_").slice(0, 64) || "tool",
        arguments: given,
        isError: result.isError === true,
      };
    });
    if (blocks.some(({ type }) => type === "thinking")) losses.add("thinking");
    const said = saidBy(message);
    const content = said.content.filter(({ type }) => type === "text");
    if (content.length > 0 || calls.length > 0) steps.push({ ...said, kind: "reply", content, calls });
  }
  keepSoundImages(steps, losses);
  return steps;
}

/** What a reply said before it broke off is kept, since the user saw it and may refer to it. Its calls never ran. */
function asFinished(message: AgentMessage): AgentMessage {
  if (message.role !== "assistant" || !["aborted", "error"].includes(message.stopReason ?? ""))
    return message;
  const said = piecesOf(message.content);
  const content = said.length > 0 ? [...said, text("[This reply was interrupted.]")] : [];
  return { ...message, stopReason: "stop", content };
}

function stepOf(message: AgentMessage, said: Said, losses: Losses): Step | undefined {
  switch (message.role) {
    case "system":
      return undefined;
    case "user":
      return { ...said, kind: "prompt" };
    case "custom":
      return { ...said, kind: "note" };
    case "bashExecution": {
      if (message.excludeFromContext) return undefined;
      const output = `${String(message.output ?? "").trimEnd() || "(no output)"}${message.cancelled ? "\n(cancelled)" : ""}`;
      const exitCode = message.exitCode ?? undefined;
      return { ...said, kind: "shell", command: String(message.command), exitCode, content: [text(output)] };
    }
    case "compactionSummary": {
      const words = `The conversation before this point has been summed up:\n\n${message.summary}`;
      return { ...said, kind: "summary", content: [text(words)] };
    }
    case "branchSummary": {
      const words = `This sums up another branch of the conversation, which was left:\n\n${message.summary}`;
      return { ...said, kind: "note", content: [text(words)] };
    }
    default:
      losses.add("unknown");
      return undefined;
  }
}

/** Without blank text, which providers refuse, and without the signatures that a block may carry. */
function piecesOf(content: unknown): Piece[] {
  return contentBlocks(content).flatMap((block): Piece[] =>
    block.type === "image" ? [block] : block.type === "text" && block.text.trim() ? [text(block.text)] : [],
  );
}

/** Some providers number their calls afresh in each reply, and pi joins two of OpenAI's ids into one. */
function freshId(stored: string, entryId: string, taken: Set<string>): string {
  let id = stored;
  while (!USABLE.test(id) || taken.has(id)) id = `call_${derivedUuid(entryId, id).replaceAll("-", "")}`;
  taken.add(id);
  return id;
}
