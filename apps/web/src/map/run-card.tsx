import type { Run, Step, WireSessionInfo } from "@offshoot/client";
import { FoldVertical, GitBranch, GitFork, Sprout, Tag } from "lucide-react";
import type { ReactNode } from "react";
import { go, type Place } from "../data/place.ts";
import { spent, titleOf } from "../ui/words.ts";
import { CARD, type Placed } from "./layout.ts";

const MOST_BEADS = 7;
const MOST_BEADS_BESIDE_AGENTS = 3;

export function placeOf({ sessionId }: Run, step: Step | undefined): Place {
  return { session: sessionId, entry: step?.id };
}

export function stepText({ kind, text }: Step): string {
  return text || (kind === "prompt" ? "(an image)" : "(the turn goes on)");
}

interface RunCardProps extends Placed {
  session: WireSessionInfo;
  hue: number;
  /** Who ran its turns. Empty in a family that is all pi's. */
  agents: string;
  isHere: boolean;
  isSelected: boolean;
  onSelect(): void;
  onKeyboardFocus(): void;
}

export function RunCard({
  run,
  parent,
  x,
  y,
  session,
  hue,
  agents,
  isHere,
  isSelected,
  onSelect,
  onKeyboardFocus,
}: RunCardProps): ReactNode {
  const [first, last] = [run.steps[0], run.steps.at(-1)];
  const turns =
    first && last && (first.turn === last.turn ? `Turn ${first.turn}` : `Turns ${first.turn}–${last.turn}`);
  const Icon = !parent ? Sprout : run.opensSession ? GitFork : GitBranch;
  const isFork = run.opensSession && parent;
  // A fork that is called by its first prompt would say the same thing twice.
  const heading = isFork && titleOf(session) === first?.text ? "Unnamed fork" : titleOf(session);
  const text = first ? stepText(first) : isFork ? "Nothing asked yet" : "The start";
  return (
    <button
      type="button"
      className="run"
      style={{ left: x, top: y, ...CARD }}
      data-hue={hue}
      data-opens={run.opensSession || undefined}
      aria-current={isHere && "location"}
      title={[heading, text, turns, agents].filter(Boolean).join(". ")}
      aria-pressed={isSelected}
      onClick={onSelect}
      onDoubleClick={() => go(placeOf(run, last))}
      onFocus={({ target }) => target.matches(":focus-visible") && onKeyboardFocus()}
    >
      <span className="run-head">
        <Icon />
        <span>{heading}</span>
        {run.opensSession && (session.usage.own.cost > 0 || session.usage.own.costUnknown) && (
          <small>{spent(session.usage.own)}</small>
        )}
      </span>
      <span className="run-text">{text}</span>
      <span className="run-foot">
        <span
          className="beads"
          style={{ width: `${Math.min(run.stepCount, agents ? MOST_BEADS_BESIDE_AGENTS : MOST_BEADS)}em` }}
        />
        {turns}
        {run.compacted && <FoldVertical role="img" aria-label="Compacted" />}
        {agents && <span className="run-agents">{agents}</span>}
        {run.labels[0] !== undefined && (
          <span className="chip chip-label">
            <Tag /> <span>{run.labels[0]}</span>
          </span>
        )}
      </span>
      {isHere && <span className="run-here">You are here</span>}
    </button>
  );
}
