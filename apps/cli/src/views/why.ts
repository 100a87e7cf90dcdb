import type { Why, WhyBlock, WhyTurn } from "@offshoot/experiments";
import { fit, pad, screenWidth, widthOf } from "../terminal/layout.ts";
import { safeLine, safeLines, shellWord } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { age, count, shortId } from "./words.ts";

/** The start of the command that forks a session. */
type ForkOf = (sessionId: string) => string;

const PROMPT_LINES = 12;

export function whyLines(why: Why, forkOf: ForkOf): string[] {
  if (why.commit) return commitLines(why, why.commit, forkOf);
  const [block] = why.blocks;
  if (!block) return ["The file is empty."];
  return why.line === null ? fileLines(why, forkOf) : oneLine(why, block, forkOf);
}

function oneLine({ turns }: Why, block: WhyBlock, forkOf: ForkOf): string[] {
  const { path, startLine, lines, confidence, explanation, turn, candidates, commit } = block;
  const verdict = {
    sure: [],
    likely: [`${style.yellow("Likely.")} ${explanation}`],
    unsure: [`${style.yellow("Unsure.")} ${explanation}${candidates.length > 0 ? " It may be from:" : ""}`],
    none: [explanation],
  }[confidence];
  const named = (turn === null ? candidates : [turn]).flatMap((place) => turns[place] ?? []);
  return [
    `${style.dim(`${safeLine(path)}:${startLine} │`)} ${safeLine(lines.join("").trim())}`,
    style.dim(commit ? commitName(commit) : "Not committed"),
    "",
    ...verdict,
    ...named.flatMap((each, place) => [...(place > 0 ? [""] : []), ...turnLines(each, forkOf, PROMPT_LINES)]),
  ];
}

function fileLines({ blocks, turns }: Why, forkOf: ForkOf): string[] {
  const last = blocks.at(-1);
  const digits = String(last ? last.startLine + last.lines.length - 1 : 0).length;
  const width = String(turns.length).length + 3;
  const rows = blocks.flatMap((block) =>
    block.lines.map((line, offset) => {
      const number = String(block.startLine + offset).padStart(digits);
      const mark = line.trim() ? markOf(block) : "";
      return `${pad(mark, width)} ${style.dim(`${number} │`)} ${safeLines(line).join(" ")}`.trimEnd();
    }),
  );
  const legend = turns.flatMap((turn, place) => [
    "",
    ...turnLines(turn, forkOf, 1, `${style.cyan(`[${place + 1}]`)} `),
  ]);
  const key = "~ likely, ? unsure, · no recorded turn. For the reason, ask about FILE:LINE.";
  return [...rows, ...legend, "", `${tally(blocks)} ${style.dim(key)}`];
}

function markOf({ confidence, turn }: WhyBlock): string {
  if (turn === null) return confidence === "unsure" ? style.yellow("?") : style.dim("·");
  return style.cyan(`[${turn + 1}]`) + (confidence === "likely" ? style.yellow("~") : "");
}

function commitLines({ blocks, turns }: Why, commit: NonNullable<Why["commit"]>, forkOf: ForkOf): string[] {
  const sections = turns.flatMap((turn, place) => {
    const own = blocks.filter((block) => block.turn === place);
    const paths = [...new Set(own.map(({ path }) => path))].join(", ");
    const likely = linesIn(own.filter(({ confidence }) => confidence === "likely"));
    const work = [
      turn.lines > 0 &&
        `wrote ${count(turn.lines, "line")}${likely > 0 ? ` (${likely} likely)` : ""} in ${paths}`,
      turn.removedLines > 0 && `removed ${count(turn.removedLines, "line")}`,
    ].filter(Boolean);
    const said =
      work.length > 0 ? `It ${work.join(", and ")}.` : "Unsure: it may have written some of the lines.";
    return ["", ...turnLines(turn, forkOf, 3), `  ${fit(said, screenWidth() - 2)}`];
  });
  const unmatched = commit.sessionIds.filter((id) => !turns.some(({ sessionId }) => sessionId === id));
  return [
    style.bold(commitName(commit)),
    blocks.length > 0 ? tally(blocks) : "It adds no new lines.",
    ...unmatched.map(
      (id) => `Its trailer names the session ${safeLine(id)}, but no turn of that session is found in it.`,
    ),
    ...sections,
  ];
}

function turnLines(turn: WhyTurn, forkOf: ForkOf, most: number, label = ""): string[] {
  const { sessionId, entryId, number, agent, model, author, time, hasFiles } = turn;
  const lead = `${label}${style.bold(`Turn ${number}`)} of ${style.cyan(safeLine(shortId(sessionId)))} `;
  const facts = [agent, model, author && (author.name || author.email), age(time)]
    .filter(Boolean)
    .join(" · ");
  const prompt = safeLines(turn.prompt.trim());
  const width = screenWidth() - 4;
  const shown = most === 1 ? [fit(turn.prompt.trim(), width)] : prompt.slice(0, most);
  return [
    lead + fit(facts, screenWidth() - widthOf(lead)),
    ...[...shown, ...(most > 1 && prompt.length > most ? ["…"] : [])].map(
      (line) => `  ${style.dim(">")} ${line}`,
    ),
    style.dim(
      `  Fork there: ${forkOf(sessionId)} --after ${safeLine(shellWord(entryId))}${hasFiles ? " --worktree" : ""}`,
    ),
  ];
}

function commitName({ id, subject, author }: NonNullable<WhyBlock["commit"]>): string {
  return fit(`Commit ${id.slice(0, 8)} by ${author.name}: ${subject}`, screenWidth());
}

/** Blank lines do not count. */
function linesIn(blocks: readonly WhyBlock[]): number {
  return blocks.reduce((total, { lines }) => total + lines.filter((line) => line.trim()).length, 0);
}

function tally(blocks: readonly WhyBlock[]): string {
  const of = (...wanted: WhyBlock["confidence"][]): number =>
    linesIn(blocks.filter(({ confidence }) => wanted.includes(confidence)));
  return `${count(linesIn(blocks), "line")}: ${of("sure", "likely")} by turns, ${of("none")} by no recorded turn, ${of("unsure")} unsure.`;
}
