import type { Why, WhyBlock } from "@offshoot/client";
import { type ReactNode, useState } from "react";
import { Link } from "../ui/link.tsx";
import { Warnings } from "../ui/problems.tsx";
import { counted } from "../ui/words.ts";
import { Lines } from "./lines.tsx";
import { TurnCard } from "./turn-card.tsx";
import { CONFIDENCE_NAMES } from "./words.ts";

/** The lines, and beside them the turns: all of them, or those of the lines that are selected. */
export function Answer({ why, cwd, target }: { why: Why; cwd?: string; target: string }): ReactNode {
  const { blocks, turns, commit, line, warnings } = why;
  const [selected, select] = useState(line === null ? undefined : blocks[0]);
  const shown = selected
    ? (selected.turn === null ? selected.candidates : [selected.turn]).flatMap((place) => turns[place] ?? [])
    : turns;
  return (
    <div className="why" data-one-line={line !== null || undefined}>
      <Lines
        why={why}
        selected={selected}
        onSelect={(block) => select(block === selected && line === null ? undefined : block)}
      />
      <section className="why-turns" aria-label="Answer" aria-live="polite" tabIndex={0}>
        <Warnings warnings={warnings} />
        {selected ? (
          <Verdict block={selected} cwd={cwd} />
        ) : (
          <div>
            <h2 className={commit ? "plain" : "visually-hidden"}>{commit?.subject ?? "The whole file"}</h2>
            <p>{tally(blocks)}</p>
          </div>
        )}
        {shown.map((turn) => (
          <TurnCard key={`${turn.sessionId} ${turn.entryId}`} turn={turn} showsLines={!selected} />
        ))}
        {line !== null && (
          <Link to={{ view: "why", project: cwd, target: target.replace(/(:\d+){1,2}$/, "") }}>
            Show the whole file
          </Link>
        )}
      </section>
    </div>
  );
}

function Verdict({ block, cwd }: { block: WhyBlock; cwd?: string }): ReactNode {
  const { startLine, lines, confidence, explanation, candidates, commit } = block;
  const range =
    lines.length === 1 ? `Line ${startLine}` : `Lines ${startLine}–${startLine + lines.length - 1}`;
  return (
    <div>
      <h2>
        {range}{" "}
        <span className="chip why-confidence" data-confidence={confidence}>
          {CONFIDENCE_NAMES[confidence]}
        </span>
      </h2>
      <p>
        {explanation}
        {candidates.length > 0 && " It may be from what follows."}
      </p>
      <p className="plain">
        {commit ? (
          <>
            <Link to={{ view: "why", project: cwd, target: commit.id }}>Commit {commit.id.slice(0, 8)}</Link>{" "}
            by {commit.author.name}: {commit.subject}
          </>
        ) : (
          "Not committed."
        )}
      </p>
    </div>
  );
}

/** Blank lines do not count. */
function tally(blocks: readonly WhyBlock[]): string {
  const all = blocks.flatMap(({ lines, confidence }) =>
    lines.filter((line) => line.trim()).map(() => confidence),
  );
  const of = (...wanted: WhyBlock["confidence"][]): number =>
    all.filter((each) => wanted.includes(each)).length;
  return `${counted(all.length, "line")}: ${of("sure", "likely")} by turns, ${of("none")} by no recorded turn, ${of("unsure")} unsure.`;
}
