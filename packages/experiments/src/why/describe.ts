// Puts what was found into the shape of an answer.
import { shellWord } from "@offshoot/disk";
import { turnNoteOf } from "@offshoot/session-format";
import { clip } from "@offshoot/session-format/internal/shared";
import type { Commit, Person } from "@offshoot/workspace/internal";
import type { Why, WhyBlock, WhyCommit, WhyTurn } from "./answer.ts";
import type { ExplainedLine } from "./explain.ts";
import { confidenceOf, credits, REASONS } from "./reasons.ts";
import type { PlacedStep } from "./tracing/history.ts";
import type { Evidence } from "./tracing/leads.ts";
import type { TurnRecord } from "./tracing/turn-record.ts";

const PROMPT_CHARACTERS = 4000;

type Findings = Omit<Why, "path" | "line" | "commit" | "warnings">;

export async function describe(
  { turns: records, project }: Evidence,
  lines: readonly ExplainedLine[],
  removers: readonly PlacedStep[],
): Promise<Findings> {
  const user = await project.repository?.user();
  const byIdentity = new Map<string, WhyTurn>();
  const turnOf = (step: PlacedStep): WhyTurn => {
    const turn = byIdentity.get(step.identity) ?? describeTurn(step, records.of(step), user);
    byIdentity.set(step.identity, turn);
    return turn;
  };
  for (const { steps, reason } of lines)
    for (const step of steps) turnOf(step).lines += Number(credits(reason));
  for (const step of removers) turnOf(step).removedLines++;
  const turns = [...byIdentity.values()].sort((a, b) => b.lines - a.lines || b.removedLines - a.removedLines);
  const numbers = new Map(turns.map((turn, place) => [turn, place]));

  const blocks: WhyBlock[] = [];
  let last: string | undefined;
  for (const { path, place, text, reason, steps, commit } of lines) {
    const named = steps.flatMap((step) => numbers.get(turnOf(step)) ?? []);
    // The commit is what there is to say of lines that no turn wrote, so those are split by it.
    const answer = `${reason} ${named} ${named.length === 0 && commit?.id} ${path}`;
    const block = blocks.at(-1);
    if (block && answer === last && block.startLine + block.lines.length === place + 1)
      block.lines.push(text);
    else {
      const [confidence, explanation] = REASONS[reason];
      const [turn, candidates] = credits(reason) ? [named[0] ?? null, []] : [null, named];
      const blamed = commit ? describeCommit(commit) : null;
      blocks.push({
        path,
        startLine: place + 1,
        lines: [text],
        confidence,
        reason,
        explanation,
        turn,
        candidates,
        commit: blamed,
      });
    }
    last = answer;
  }
  return { ...headlineOf(turns, blocks), turns, blocks };
}

export function describeCommit({ id, subject, author }: Commit): WhyCommit {
  return { id, subject, author };
}

function headlineOf(
  [first]: readonly WhyTurn[],
  blocks: readonly WhyBlock[],
): Omit<Findings, "turns" | "blocks"> {
  if (first && first.lines + first.removedLines > 0) {
    const { sessionId, entryId, prompt, agent, model, author, forkCommand } = first;
    const isSure = blocks.some(({ turn, confidence }) => turn === 0 && confidence === "sure");
    return {
      sessionId,
      entryId,
      prompt,
      agent,
      model,
      author,
      forkCommand,
      confidence: isSure ? "sure" : "likely",
    };
  }
  const confidence = blocks.some(({ reason }) => confidenceOf(reason) === "unsure") ? "unsure" : "none";
  return {
    sessionId: null,
    entryId: null,
    prompt: null,
    agent: null,
    model: null,
    author: null,
    forkCommand: null,
    confidence,
  };
}

function describeTurn(
  { session: listed, entryId, start, trees }: PlacedStep,
  record: TurnRecord,
  user: Person | undefined,
): WhyTurn {
  const { session } = record;
  const { tree } = session;
  const replyId = record.entryIds.findLast((id) => tree.kindOf(id) === "assistant");
  const reply = replyId === undefined ? undefined : session.getEntry(replyId);
  const message = reply?.type === "message" ? reply.message : undefined;
  const point = `${shellWord(listed.id)} --after ${shellWord(entryId)}`;
  return {
    sessionId: listed.id,
    entryId,
    number: tree.path(entryId).filter((id) => tree.kindOf(id) === "user").length,
    prompt: clip(tree.cut({ entryId, position: "before" }).draft?.text ?? "", PROMPT_CHARACTERS),
    sessionTitle: listed.shortTitle,
    agent: agentOf(record, entryId),
    model: message?.role === "assistant" ? `${message.provider}/${message.model}` : null,
    author: turnNoteOf(session.getEntry(entryId)).author ?? user ?? null,
    time: new Date(start).toISOString(),
    hasFiles: trees !== undefined,
    forkCommand: `offshoot fork ${point}${trees ? " --worktree" : ""}`,
    lines: 0,
    removedLines: 0,
  };
}

function agentOf({ session, entryIds }: TurnRecord, promptId: string): string {
  const { driver } = turnNoteOf(session.getEntry(promptId));
  const imported = session.getHeader().offshoot?.imported;
  if (driver || !imported || imported.revision) return driver ?? "pi";
  // Release 0.1.0 noted no driver, but pi begins its first turn with its system prompt.
  const isPi = session.tree
    .path(entryIds.at(-1) ?? promptId)
    .some((id) => session.tree.kindOf(id) === "system");
  return isPi ? "pi" : imported.from.replace(/-code$/, "");
}
