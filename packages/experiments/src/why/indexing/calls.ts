// What a turn's tool calls say of the files, for every agent.
import { contentBlocks, contentText, type SessionEntry, type SessionTree } from "@offshoot/session-format";
import { type DiffLine, diffOfCall } from "@offshoot/session-format/internal/diffs";
import { addTo } from "../collections.ts";

export interface Call {
  /** The reply that made it. */
  entryId: string;
  name: string;
  args: Record<string, unknown>;
  /** Undefined if it never returned. */
  result?: { text: string; isError: boolean; diff?: string };
}

/** What one call did to one file. */
export interface Edit {
  call: Call;
  /** As the call spells it. */
  path: string;
  lines: DiffLine[];
  /** It gave the whole file, so its lines need not be new. */
  isWhole: boolean;
}

/** The replies and results of every turn on every branch, by the id of its prompt. */
export function entriesByPrompt({ shape }: SessionTree): Map<string, string[]> {
  const turns = new Map<string, string[]>();
  const owners: (string | undefined)[] = [];
  for (let place = 0; place < shape.size; place++) {
    const kind = shape.kind(place);
    const owner = kind === "user" ? shape.id(place) : owners[shape.parent(place)];
    owners.push(owner);
    if (owner !== undefined && (kind === "assistant" || kind === "toolResult"))
      addTo(turns, owner, shape.id(place));
  }
  return turns;
}

export function callsIn(entries: readonly SessionEntry[]): Call[] {
  const calls: Call[] = [];
  const waiting = new Map<string, Call>();
  for (const entry of entries) {
    if (entry.type !== "message") continue;
    const { message } = entry;
    for (const block of message.role === "assistant" ? contentBlocks(message.content) : []) {
      if (block.type !== "toolCall") continue;
      const call = { entryId: entry.id, name: block.name, args: block.arguments ?? {} };
      calls.push(call);
      waiting.set(block.id, call);
    }
    const call = message.role === "toolResult" ? waiting.get(String(message.toolCallId)) : undefined;
    const { diff } = Object(message.details);
    if (call)
      call.result = {
        text: contentText(message.content),
        isError: message.isError === true,
        diff: typeof diff === "string" ? diff : undefined,
      };
  }
  return calls;
}

/** None for a call that is no edit. */
export function editsOf(call: Call): Edit[] {
  const { name, args, result } = call;
  const named = args.path ?? args.file_path;
  const isWhole = typeof args.content === "string";
  const edits: Edit[] = typeof named === "string" ? [{ call, path: named, lines: [], isWhole }] : [];
  for (const line of diffOfCall(name, args, result?.diff) ?? []) {
    if (line.sign === "file") edits.push({ call, path: line.text.replace(/^.*?: /, ""), lines: [], isWhole });
    else edits.at(-1)?.lines.push(line);
  }
  return edits.filter(({ lines }) => lines.length > 0);
}

/** Those that the agent was told had worked. */
export function finishedEdits(calls: readonly Call[]): Edit[] {
  return calls.filter(({ result }) => result && !result.isError).flatMap(editsOf);
}
