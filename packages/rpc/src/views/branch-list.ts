import { entryText, type SessionTree } from "@offshoot/session-format";
import { Branching, type Node } from "./branching.ts";
import { readRows } from "./rows.ts";

const GIST_LENGTH = 200;

export interface BranchSummary {
  /** Its last message. */
  id: string;
  /** Where to move the cursor, or to fork, to have all of it. */
  leafId: string;
  /** The prompt with which it parts from its nearest neighbour, and that prompt's number. */
  asked: string;
  turn: number;
  /** Its last prompt, if that is another. */
  lastAsked?: string;
  /** The last reply, which tells apart two tries at one prompt. */
  reply?: { text: string; model: string };
  turns: number;
  time: number;
  hasCursor: boolean;
}

/** The most recently active first. */
export function branchList(tree: SessionTree, cursor: string | null): BranchSummary[] {
  const branching = Branching.of(tree);
  const gist = (node: Node | undefined): string =>
    tree
      .entries(node ? [node.id] : [])
      .map(entryText)
      .join("")
      .trim()
      .slice(0, GIST_LENGTH)
      .toWellFormed();

  const summaries = branching.ends(cursor).map((end): BranchSummary => {
    const lastPrompt = nearest(end, "user");
    let prompt = lastPrompt;
    for (let node: Node | undefined = end; node; node = node.above) {
      if (node.kind === "user") prompt = node;
      if (branching.siblingsOf(node).length > 1) break;
    }
    const reply = nearest(end, "assistant");
    const hasCursor = end === branching.find(cursor);
    return {
      id: end.id,
      leafId: (hasCursor && cursor) || end.tipId,
      asked: gist(prompt),
      turn: prompt?.turn ?? 0,
      lastAsked: prompt === lastPrompt ? undefined : gist(lastPrompt),
      reply: reply?.turn === end.turn ? { text: gist(reply), model: modelOf(tree, reply) } : undefined,
      turns: end.turn,
      time: end.time,
      hasCursor,
    };
  });
  return summaries.reverse().sort((a, b) => b.time - a.time);
}

function modelOf(tree: SessionTree, reply: Node): string {
  const [row] = readRows(tree, reply.id, 1);
  return row?.kind === "reply" ? row.model : "";
}

function nearest(from: Node, kind: Node["kind"]): Node | undefined {
  let node: Node | undefined = from;
  while (node && node.kind !== kind) node = node.above;
  return node;
}
