import {
  contentBlocks,
  entryText,
  type SessionTree,
  turnNoteOf,
  typedText,
  type UsageTotals,
} from "@offshoot/session-format";
import { clip, oneLine } from "@offshoot/session-format/internal";
import { subjectOf } from "@offshoot/session-format/internal/shared";

const TEXT_CHARACTERS = 8000;
const ACTIONS_LISTED = 40;

/** A turn, or the part of one that lies after a split. Long texts are cut short. */
export interface TurnSummary {
  number: number;
  promptId: string | null;
  prompt: string;
  /** Whether the prompt itself lies before the split. */
  sharesPrompt: boolean;
  /** The last thing that the model said, or why it failed. */
  reply: string;
  /** The first tool calls and shell commands, in a line each; and how many there were. */
  actions: string[];
  actionCount: number;
  /** The agent that ran it, where that was recorded. */
  driver?: string;
  /** What that agent asked to do, and was refused. Absent if nothing was. */
  refused?: string[];
  models: string[];
  usage: UsageTotals;
  /** From the prompt to the last reply or result. */
  ms: number;
  /** The last entry. */
  lastId: string;
}

/** The turns of a branch, with only the entries that `isOwn`. One in which nothing of its own was said is left out. */
export function summariseTurns(
  tree: SessionTree,
  leafId: string | null,
  isOwn: (id: string) => boolean,
): TurnSummary[] {
  return tree.turns(leafId).flatMap(({ number, promptId, entryIds }) => {
    const own = entryIds.filter(isOwn);
    const timed = own.filter((id) => ["user", "assistant", "toolResult"].includes(tree.kindOf(id)));
    const acts = own.filter((id) => ["assistant", "shell"].includes(tree.kindOf(id)));
    if (timed.length + acts.length === 0) return [];

    const actions: string[] = [];
    const models = new Set<string>();
    const refused: string[] = [];
    let reply = "";
    for (const entry of tree.entries(acts)) {
      if (entry.type !== "message") continue;
      const { message } = entry;
      refused.push(...(turnNoteOf(entry).refused ?? []));
      if (message.role !== "assistant") actions.push(`! ${entryText(entry)}`);
      else {
        models.add(`${message.provider}/${message.model}`);
        reply =
          message.stopReason === "error"
            ? `The turn failed: ${message.errorMessage}`
            : entryText(entry) || reply;
      }
      for (const block of contentBlocks(message.content))
        if (block.type === "toolCall")
          actions.push(`${block.name} ${subjectOf(block.arguments)?.text ?? ""}`);
    }
    const { driver } = turnNoteOf(promptId === undefined ? undefined : tree.entries([promptId])[0]);
    const timeOf = (id: string | undefined): number =>
      id === undefined ? 0 : tree.shape.time(tree.shape.find(id));
    return {
      number,
      promptId: promptId ?? null,
      prompt: promptId === undefined ? "" : clip(textOf(tree, promptId), TEXT_CHARACTERS),
      sharesPrompt: promptId !== undefined && !isOwn(promptId),
      reply: clip(reply, TEXT_CHARACTERS),
      actions: actions.slice(0, ACTIONS_LISTED).map((action) => oneLine(action, 160)),
      actionCount: actions.length,
      ...(driver && { driver }),
      ...(refused.length > 0 && { refused }),
      models: [...models],
      usage: tree.usage(own),
      ms: Math.max(0, timeOf(timed.at(-1)) - timeOf(timed[0])),
      lastId: own.at(-1) ?? "",
    };
  });
}

export function textOf(tree: SessionTree, id: string): string {
  return tree.entries([id]).map(typedText).join("");
}
