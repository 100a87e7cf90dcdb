import type { Block, Row } from "@offshoot/client";
import type { TurnGist } from "@offshoot/client/internal";
import { type SessionTree, type Turn, typedText } from "@offshoot/session-format";
import { clip, noSuchEntry, oneLine, subjectOf } from "@offshoot/session-format/internal/shared";
import { Branching, START } from "./branching.ts";
import { readRows, rowStarts } from "./rows.ts";

const GIST_CHARACTERS = 300;
const RESULT_CHARACTERS = 1500;

/** The turns of a branch that holds an entry: the cursor's branch if it does, or else the newest. */
export function turnsThrough(tree: SessionTree, cursor: string | null, entryId?: string): Turn[] {
  if (entryId === undefined || tree.path(cursor).includes(entryId)) return tree.turns(cursor);
  const branching = new Branching(tree.shape);
  const end = branching.endOf(entryId, branching.find(cursor));
  const turns = tree.turns(end === START ? entryId : branching.tipId(end));
  return turns.some(({ entryIds }) => entryIds.includes(entryId)) ? turns : tree.turns(entryId);
}

export function turnGist(tree: SessionTree, { number, entryIds, promptId = "" }: Turn): TurnGist {
  const gistOf = (id: string | undefined): string =>
    oneLine(id ? tree.entries([id]).map(typedText).join("") : "", GIST_CHARACTERS);
  const replyId = entryIds.findLast((id) => tree.kindOf(id) === "assistant");
  return { turn: number, entryId: promptId, prompt: gistOf(promptId), reply: gistOf(replyId) };
}

/** The turn that holds an entry, without its thinking. */
export function turnText(
  tree: SessionTree,
  cursor: string | null,
  entryId: string,
): { turn: number; text: string } {
  const turn = turnsThrough(tree, cursor, entryId).find(({ entryIds }) => entryIds.includes(entryId));
  if (!turn) throw noSuchEntry(entryId);
  const ids = new Set(turn.entryIds);
  const places = turn.entryIds.map((id) => tree.shape.find(id));
  const rowCount = places.filter(rowStarts(tree, places)).length;
  const rows = readRows(tree, turn.entryIds.at(-1) ?? null, rowCount, true).filter(({ id }) => ids.has(id));
  return { turn: turn.number, text: rows.map(rowText).join("\n\n") };
}

function rowText(row: Row): string {
  const heading = row.kind === "shell" ? `[shell] ${row.command}` : `[${row.kind}]`;
  const failure = row.kind === "reply" && row.error ? [`The turn failed: ${row.error}`] : [];
  return [heading, ...row.blocks.flatMap(blockText), ...failure].join("\n");
}

function blockText(block: Block): string[] {
  if (block.type === "image") return ["(an image)"];
  if (block.type !== "tool") return block.type === "text" ? [block.text] : [];
  const { name, args, result } = block;
  const subject = subjectOf(args)?.text ?? JSON.stringify(args);
  const printed = result?.diff ?? result?.blocks.flatMap(blockText).join("\n") ?? "(no result)";
  return [
    `[call] ${name} ${clip(subject, RESULT_CHARACTERS)}`,
    `[${result?.isError ? "error" : "result"}] ${clip(printed, RESULT_CHARACTERS)}`,
  ];
}
