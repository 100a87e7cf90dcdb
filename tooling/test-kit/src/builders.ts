// Session records as plain data. Nothing here uses Offshoot, so tests can hold it to these.

export type Json = Record<string, unknown>;
export type Entry = Json & { type: string; id: string; parentId: string | null };

const START = Date.UTC(2026, 0, 1);

export const idOf = (number: number): string => number.toString(16).padStart(8, "0");
export const timeOf = (seconds: number): string => new Date(START + seconds * 1000).toISOString();
export const sessionIdOf = (number: number): string => `00000000-0000-7000-8000-0000${idOf(number)}`;

export function header(fields: Json = {}): Json {
  return {
    type: "session",
    version: 3,
    id: sessionIdOf(1),
    timestamp: timeOf(0),
    cwd: "/projects/demo",
    ...fields,
  };
}

/** Entry `number`, written `number` seconds in, as a child of entry `parent` (0 for a root). */
export function entry(number: number, parent: number, fields: Json & { type: string }): Entry {
  const { type, ...rest } = fields;
  return {
    type,
    id: idOf(number),
    parentId: parent === 0 ? null : idOf(parent),
    timestamp: timeOf(number),
    ...rest,
  };
}

type Fields = Json & { type: string };
type MessageFields = { type: "message"; message: Json };

const textBlocks = (text: string): Json[] => [{ type: "text", text }];

export function user(text: string, ...blocks: Json[]): MessageFields {
  return {
    type: "message",
    message: { role: "user", content: [...textBlocks(text), ...blocks], timestamp: START },
  };
}

/** Ten tokens in, five out, and a quarter of a dollar, which adds up exactly. */
export const USAGE: Json = {
  input: 10,
  output: 5,
  cacheRead: 0,
  cacheWrite: 0,
  totalTokens: 15,
  cost: { input: 0.125, output: 0.125, cacheRead: 0, cacheWrite: 0, total: 0.25 },
};

export function assistant(text: string, callIds: string[] = [], fields: Json = {}): MessageFields {
  const calls = callIds.map((id) => ({
    type: "toolCall",
    id,
    name: "bash",
    arguments: { command: `run ${id}` },
  }));
  const stopReason = calls.length > 0 ? "toolUse" : "stop";
  const content = [...textBlocks(text), ...calls];
  const message = {
    role: "assistant",
    content,
    api: "test",
    provider: "test",
    model: "one",
    usage: USAGE,
    stopReason,
  };
  return { type: "message", message: { ...message, timestamp: START, ...fields } };
}

export function toolResult(text: string, toolCallId: string): MessageFields {
  const message = {
    role: "toolResult",
    toolCallId,
    toolName: "bash",
    content: textBlocks(text),
    isError: false,
  };
  return { type: "message", message: { ...message, timestamp: START } };
}

export function label(target: number, text?: string): Fields {
  return { type: "label", targetId: idOf(target), label: text };
}

export function compaction(firstKept: number): Fields {
  return { type: "compaction", summary: "so far", firstKeptEntryId: idOf(firstKept), tokensBefore: 9 };
}

/** Entries 1, 2, 3…, each the child of the one before. */
export function chain(...all: Fields[]): Entry[] {
  return all.map((fields, index) => entry(index + 1, index, fields));
}

/** Prompts and replies in turn, saying m1, m2, m3… */
export function conversation(length: number): Entry[] {
  return chain(
    ...Array.from({ length }, (_, index) => (index % 2 === 0 ? user : assistant)(`m${index + 1}`)),
  );
}

export function jsonl(records: readonly object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

export function sessionText(entries: readonly object[], headerFields: Json = {}): string {
  return jsonl([header(headerFields), ...entries]);
}

/** The same entries as version 1 stored them: no version, no ids and no links. */
export function version1Text(entries: readonly Entry[], headerFields: Json = {}): string {
  const unlinked = entries.map(({ id: _id, parentId: _parentId, ...rest }) => rest);
  return sessionText(unlinked, { version: undefined, ...headerFields });
}

/** A context in short: each message as its first word, or as its role where it has no leading text block. */
export function gist({ messages }: { messages: readonly { role: string; content?: unknown }[] }): string {
  const firstWord = (content: unknown): string | undefined =>
    Array.isArray(content) && content[0]?.type === "text" ? content[0].text.split(/\s/)[0] : undefined;
  return messages.map(({ role, content }) => firstWord(content) ?? role).join(" ");
}
