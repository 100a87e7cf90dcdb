import type { BranchSummary } from "@offshoot/client";
import { type SessionTree, turnNoteOf, typedText } from "@offshoot/session-format";
import { Branching, START } from "./branching.ts";
import { readRows } from "./rows.ts";

const GIST_LENGTH = 200;

/** The most recently active first. */
export function branchList(tree: SessionTree, cursor: string | null): BranchSummary[] {
  const { shape } = tree;
  const branching = new Branching(shape);
  const atCursor = branching.find(cursor);
  const turnOf = new Int32Array(shape.size);
  for (let place = 0; place < shape.size; place++)
    turnOf[place] = (turnOf[shape.parent(place)] ?? 0) + (shape.kind(place) === "user" ? 1 : 0);
  const gist = (node: number): string => gistAt(tree, node);

  const summaries = branching.ends(atCursor).map((end): BranchSummary => {
    const lastPrompt = branching.nearest(end, "user");
    const prompt = branching.partingPrompt(end);
    const reply = branching.nearest(end, "assistant");
    const [replyRow] = reply > lastPrompt ? readRows(tree, shape.id(reply), 1) : [];
    return {
      id: shape.id(end),
      leafId: (end === atCursor && cursor) || branching.tipId(end),
      asked: gist(prompt),
      turn: turnOf[prompt] ?? 0,
      lastAsked: prompt === lastPrompt ? undefined : gist(lastPrompt),
      reply: replyRow?.kind === "reply" ? { text: gist(reply), model: replyRow.model } : undefined,
      driver: lastPrompt === START ? undefined : turnNoteOf(tree.entries([shape.id(lastPrompt)])[0]).driver,
      turns: turnOf[end] ?? 0,
      time: shape.time(end),
      hasCursor: end === atCursor,
      ...(!branching.isLeaf(end) && { wentBack: true }),
    };
  });
  return summaries.reverse().sort((a, b) => b.time - a.time);
}

/** The start of what was said at a node. */
export function gistAt(tree: SessionTree, node: number): string {
  const text = tree
    .entries(node === START ? [] : [tree.shape.id(node)])
    .map(typedText)
    .join("");
  return text.trim().slice(0, GIST_LENGTH).toWellFormed();
}
