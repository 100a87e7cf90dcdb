// A branch as people read it, for the formats that are for people.

import { type ContentBlock, contentBlocks, contentText, type SessionEntry } from "@offshoot/session-format";
import { diffLineText, diffOfCall } from "@offshoot/session-format/internal/diffs";
import { OWN_ENTRIES, subjectOf } from "@offshoot/session-format/internal/shared";

export interface Call {
  name: string;
  /** Its command or path. */
  subject: string;
  /** What else it was given, to show as code. */
  details: string;
  diff?: string;
  result?: { blocks: ContentBlock[]; failed: boolean };
}

export type Part = Exclude<ContentBlock, { type: "toolCall" }> | ({ type: "call" } & Call);

export interface Message {
  id: string;
  kind: "prompt" | "reply" | "shell" | "note";
  /** "Turn 3", a model, or what kind of note it is. */
  heading: string;
  parts: Part[];
  labels: string[];
}

export interface Document {
  title: string;
  /** Short facts, for under the title. */
  facts: string[];
  messages: Message[];
}

/** @param titleId The prompt that gives the title, if the entries hold no name. */
export function documentOf(
  entries: Iterable<SessionEntry>,
  cwd: string,
  isMasked: boolean,
  titleId: string | undefined,
): Document {
  const messages = new Map<string, Message>();
  const calls = new Map<string, Call>();
  let [turns, title, date] = [0, "", ""];
  const add = ({ id }: SessionEntry, kind: Message["kind"], heading: string, parts: Part[]): unknown =>
    messages.set(id, { id, kind, heading, parts, labels: [] });
  const partsOf = (content: unknown): Part[] =>
    contentBlocks(content).map((block) => {
      if (block.type !== "toolCall") return block;
      const diff = diffOfCall(block.name, block.arguments)?.map(diffLineText).join("\n");
      const call = { type: "call" as const, name: block.name, ...describe(block.arguments ?? {}), diff };
      calls.set(block.id, call);
      return call;
    });

  for (const entry of entries) {
    if (entry.type === "session_info") title = entry.name ?? title;
    else if (entry.type === "label") messages.get(entry.targetId)?.labels.push(entry.label ?? "");
    else if (entry.type === "compaction")
      add(entry, "note", "Compacted: the model saw a summary from here", partsOf(entry.summary));
    else if (entry.type === "branch_summary")
      add(entry, "note", "Summary of a branch that was left", partsOf(entry.summary));
    else if (entry.type === "custom_message" && entry.display)
      add(
        entry,
        "note",
        OWN_ENTRIES.merge.is(entry) ? "Merge" : String(entry.customType),
        partsOf(entry.content),
      );
    if (entry.type !== "message") continue;

    const { message } = entry;
    date ||= String(entry.timestamp).slice(0, 10);
    if (message.role === "user") {
      add(entry, "prompt", `Turn ${++turns}`, partsOf(message.content));
      if (entry.id === titleId)
        title = contentText(message.content).trim().split("\n")[0]?.slice(0, 80).toWellFormed() ?? "";
    } else if (message.role === "assistant") {
      const ending =
        message.stopReason === "aborted"
          ? "Stopped."
          : message.stopReason === "error"
            ? `The turn failed. ${contentText(message.errorMessage)}`
            : "";
      add(entry, "reply", contentText(message.model), [
        ...partsOf(message.content),
        ...(ending ? partsOf(ending) : []),
      ]);
    } else if (message.role === "bashExecution") {
      const result = { blocks: contentBlocks(message.output), failed: Boolean(message.exitCode) };
      add(entry, "shell", "", [
        { type: "call", name: "You ran", ...describe({ command: contentText(message.command) }), result },
      ]);
    } else if (message.role === "toolResult") {
      const { diff } = Object(message.details);
      const outcome = {
        result: { blocks: contentBlocks(message.content), failed: message.isError === true },
        ...(typeof diff === "string" && { diff }),
      };
      const call = calls.get(message.toolCallId);
      if (calls.delete(message.toolCallId) && call) Object.assign(call, outcome);
      else
        add(entry, "shell", "", [
          {
            type: "call",
            name: contentText(message.toolName),
            subject: "(its call is lost)",
            details: "",
            ...outcome,
          },
        ]);
    } else if (message.role === "custom" && message.display)
      add(entry, "note", contentText(message.customType), partsOf(message.content));
  }
  const masking = isMasked ? "Secrets were masked, which can miss things" : "Nothing was masked";
  const facts = [cwd, date, `${turns} ${turns === 1 ? "turn" : "turns"}`, masking].filter(Boolean);
  return { title: title || "Session", facts, messages: [...messages.values()] };
}

function describe(args: Record<string, unknown>): Pick<Call, "subject" | "details"> {
  const { argument: key, text: whole = "" } = subjectOf(args) ?? {};
  const subject = whole.slice(0, 200).replace(/\s+/g, " ").toWellFormed();
  const shown = Object.entries(args).filter(
    ([name]) => name !== key || subject !== whole || whole.length > 60,
  );
  const lines = shown.map(([name, given]) => {
    const value = name === key && Array.isArray(given) ? whole : given;
    if (typeof value !== "string") return `${name}: ${JSON.stringify(value, null, 2)}`;
    return `${name}:${value.includes("\n") ? "\n" : " "}${value}`;
  });
  return { subject, details: lines.join("\n") };
}
