// pi summarises a history in one request. An imported one may be far longer than the model's window, so here it is
// summarised in pieces, each with the summary of those before it.
import {
  type AgentSession,
  type CompactionResult,
  type compact,
  convertToLlm,
  serializeConversation,
} from "@earendil-works/pi-coding-agent";
import * as z from "zod";

type Preparation = Parameters<typeof compact>[0];
type Message = Preparation["messagesToSummarize"][number];
type Usage = NonNullable<CompactionResult["usage"]>;
type Summarise = (
  preparation: Preparation,
  model: { contextWindow: number },
  ...rest: unknown[]
) => Promise<CompactionResult>;

/** pi's own estimate. What is within the window by this is left to pi. */
const CHARACTERS_PER_TOKEN = 4;
/** A piece takes this much of the window, which leaves room for dense text, the summary so far and the new one. */
const SHARE_OF_WINDOW = 0.5;

const internalSchema = z.object({
  _runDefaultCompaction: z.custom<Summarise>((value) => typeof value === "function"),
});

export function summariseInPieces(session: AgentSession): void {
  const summarise = internalSchema.parse(session)._runDefaultCompaction.bind(session);
  const inPieces: Summarise = async (preparation, model, ...rest) => {
    const messages = [...preparation.messagesToSummarize, ...preparation.turnPrefixMessages];
    const window = model.contextWindow * CHARACTERS_PER_TOKEN;
    const room = window - preparation.settings.reserveTokens;
    if (!window || textOf(messages).length <= room) return summarise(preparation, model, ...rest);

    const pieces = piecesOf(messages, window * SHARE_OF_WINDOW);
    const whole = { ...preparation, turnPrefixMessages: [], isSplitTurn: false };
    // pi ends each summary with the files that were touched, which only the last one needs.
    const noFiles = { read: new Set<string>(), written: new Set<string>(), edited: new Set<string>() };
    let result: CompactionResult | undefined;
    for (const piece of pieces) {
      const fileOps = piece === pieces.at(-1) ? preparation.fileOps : noFiles;
      const previousSummary = result?.summary ?? preparation.previousSummary;
      const next = await summarise(
        { ...whole, messagesToSummarize: piece, previousSummary, fileOps },
        model,
        ...rest,
      );
      result = { ...next, usage: result?.usage && next.usage ? added(result.usage, next.usage) : next.usage };
    }
    return result ?? summarise(preparation, model, ...rest);
  };
  Object.assign(session, { _runDefaultCompaction: inPieces });
}

function textOf(messages: Message[]): string {
  return serializeConversation(convertToLlm(messages));
}

function piecesOf(messages: readonly Message[], most: number): Message[][] {
  const pieces: Message[][] = [];
  let room = 0;
  for (const message of messages) {
    const text = textOf([message]);
    // A message that is longer than a piece is cut into several.
    for (let start = 0; start < text.length; start += most) {
      const part = text.slice(start, start + most);
      if (part.length > room) {
        pieces.push([]);
        room = most;
      }
      room -= part.length;
      pieces
        .at(-1)
        ?.push(part === text ? message : { role: "user", content: part, timestamp: message.timestamp });
    }
  }
  return pieces;
}

function added(a: Usage, b: Usage): Usage {
  const sum = <Parts extends Usage | Usage["cost"]>(one: Parts, other: Parts): Parts => ({
    ...other,
    input: one.input + other.input,
    output: one.output + other.output,
    cacheRead: one.cacheRead + other.cacheRead,
    cacheWrite: one.cacheWrite + other.cacheWrite,
  });
  const cost = { ...sum(a.cost, b.cost), total: a.cost.total + b.cost.total };
  return { ...sum(a, b), totalTokens: a.totalTokens + b.totalTokens, cost };
}
