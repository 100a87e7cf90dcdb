import type { Family, FamilyMember, Step } from "@offshoot/session-manager";
import { fit, screenWidth, shortPath, widthOf } from "../terminal/layout.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { count, shortId, spent, spentOwnAndInherited, titleOf, tokens } from "./words.ts";

/** Plain steps this near to a split, a label or an end stay visible when a long run is folded. */
const STEPS_AROUND_FOLD = 3;
const SHORTEST_FOLD = 4;
/** Offshoots nested deeper than this are drawn at this depth, so that their text stays on the screen. */
const MAX_DRAWN_DEPTH = 20;

/** A line of descent, drawn straight down: a session along its active branch, or a side branch. */
interface Line {
  member: FamilyMember;
  /** The first step of a side branch. Undefined for the session's own line. */
  first?: Step;
}

/** A row to print, or an offshoot that is still to be laid out to the right of `rails`. */
type Item = string | { line: Line; rails: string; joint: string };

interface Options {
  /** The session that the user named. */
  focus: string;
  fold: boolean;
}

export function familyTreeView(family: Family, options: Options): string[] {
  const [root] = family.members;
  if (!root) return [];
  const drawing = new Drawing(family, options);
  const rows: string[] = [];
  // A stack and not recursion: branches may nest as deep as a conversation is long.
  const stack: Item[] = [{ line: { member: root }, rails: "", joint: "" }];
  for (let item = stack.pop(); item !== undefined; item = stack.pop()) {
    if (typeof item === "string") rows.push(item);
    else for (const next of drawing.layOut(item.line, item.rails, item.joint).reverse()) stack.push(next);
  }
  const total = `${count(family.members.length, "session")} · ${tokens(family.usage.tokens)} · ${spent(family.usage)}`;
  return [
    ...rows,
    "",
    style.dim(family.members.length > 1 ? `${total}, with shared history counted once` : total),
  ];
}

class Drawing {
  #hasOtherAgents: boolean | undefined;
  readonly #options: Options;
  readonly #members: Map<string | null, FamilyMember>;
  readonly #forks: Map<string, FamilyMember[]>;
  readonly #steps: Map<string, Step[]>;

  constructor({ members }: Family, options: Options) {
    this.#options = options;
    this.#members = new Map(members.map((member) => [member.path, member]));
    this.#forks = Map.groupBy(members, (member) => stepKey(member.parentPath, member.forkStepId));
    this.#steps = new Map(
      members.flatMap(({ path, steps }) => [...Map.groupBy(steps, (step) => stepKey(path, step.parentId))]),
    );
  }

  /** @param joint Stands before the first row, and `rails` before the others. */
  layOut({ member, first }: Line, rails: string, joint: string): Item[] {
    const start = first ? { next: first, offshoots: [] } : this.#after(member, null);
    const stops: { step: Step; offshoots: Line[] }[] = [];
    for (let step = start.next; step; ) {
      const { next, offshoots } = this.#after(member, step);
      stops.push({ step, offshoots });
      step = next;
    }

    const items: Item[] = first
      ? []
      : this.#heading(member, joint, rails, stops.length + start.offshoots.length > 0);
    const addOffshoots = (offshoots: Line[], goesOn: boolean): void => {
      for (const [position, line] of offshoots.entries()) {
        const last = !goesOn && position === offshoots.length - 1;
        const deeper = rails.length < MAX_DRAWN_DEPTH * 3 ? rails + (last ? "   " : "│  ") : rails;
        items.push({ line, rails: deeper, joint: deeper.slice(0, -3) + (last ? "╰──" : "├──") });
      }
    };
    addOffshoots(start.offshoots, stops.length > 0);

    const notable = stops.map(
      ({ step, offshoots }, position) =>
        position === 0 ||
        position === stops.length - 1 ||
        offshoots.length > 0 ||
        step.labels.length > 0 ||
        step.compacted,
    );
    const isFoldable = (position: number): boolean =>
      this.#options.fold &&
      position < stops.length &&
      !notable
        .slice(Math.max(0, position - STEPS_AROUND_FOLD + 1), position + STEPS_AROUND_FOLD)
        .includes(true);
    let foldedUntil = 0;
    for (const [position, { step, offshoots }] of stops.entries()) {
      if (position < foldedUntil) continue;
      let run = 0;
      while (isFoldable(position + run)) run++;
      if (run >= SHORTEST_FOLD) {
        items.push(style.dim(`${rails}┊ ${run} more turns`));
        foldedUntil = position + run;
        continue;
      }
      const isLast = position === stops.length - 1;
      items.push(stepRow(step, first && position === 0 ? joint : rails, isLast, this.#namesAgents));
      addOffshoots(offshoots, !isLast);
    }
    return items;
  }

  /** A family that is all pi's need not say so on every line. */
  get #namesAgents(): boolean {
    this.#hasOtherAgents ??= [...this.#members.values()].some(({ steps }) =>
      steps.some(({ driver = "pi" }) => driver !== "pi"),
    );
    return this.#hasOtherAgents;
  }

  /** The step that a line goes on with, which is the active one or else the newest, and all that leaves it. */
  #after(member: FamilyMember, step: Step | null): { next: Step | undefined; offshoots: Line[] } {
    const key = stepKey(member.path, step?.id ?? null);
    const following = this.#steps.get(key) ?? [];
    const onlyActive = step === null || step.active;
    const next = following.find(({ active }) => active) ?? (onlyActive ? undefined : following.at(-1));
    const branches = following.filter((other) => other !== next).map((first) => ({ member, first }));
    return {
      next,
      offshoots: [...branches, ...(this.#forks.get(key) ?? []).map((fork) => ({ member: fork }))],
    };
  }

  #heading(member: FamilyMember, joint: string, rails: string, goesOn: boolean): string[] {
    const id = safeLine(shortId(member.id));
    const focused = member.path === this.#options.focus && this.#members.size > 1;
    const marks =
      (member.static ? style.magenta(" [clone]") : "") +
      (member.damage > 0 ? style.red(" [damaged]") : "") +
      (focused ? style.green(" ← this session") : "");
    const lead = `${style.dim(joint)}${style.cyan("◆")} ${style.bold(style.cyan(id))} `;
    const title = style.bold(fit(titleOf(member), screenWidth() - widthOf(lead + marks)));

    const parent = this.#members.get(member.parentPath);
    const { own, inherited } = member.usage;
    const facts = [
      originOf(member, parent !== undefined),
      member.cwd !== parent?.cwd && shortPath(member.cwd),
      inherited.cost > 0 || inherited.costUnknown ? spentOwnAndInherited(own, inherited) : spent(own),
    ];
    return [
      lead + title + marks,
      style.dim(`${rails}${goesOn ? "│" : " "} ${facts.filter(Boolean).join(" · ")}`),
    ];
  }
}

function stepKey(sessionPath: string | null, stepId: string | null): string {
  return JSON.stringify([sessionPath, stepId]);
}

function originOf(
  { forkPoint, parentSessionId, imported }: FamilyMember,
  parentIsHere: boolean,
): string | undefined {
  if (imported?.subagent) return "a sub-agent";
  if (!parentIsHere)
    return parentSessionId === null
      ? undefined
      : `fork of ${safeLine(shortId(parentSessionId))}, which is gone`;
  return forkPoint && forkPoint.turn > 0
    ? `forked in turn ${forkPoint.turn}, at ${safeLine(forkPoint.entryId)}`
    : "forked at the start";
}

function stepRow(step: Step, rails: string, isLast: boolean, namesAgent: boolean): string {
  const number = step.active && step.kind === "prompt" ? `@${step.turn} ` : "";
  const lead = `${style.dim(rails)}${step.active ? style.green("●") : "○"} ${style.yellow(safeLine(step.id))} ${style.green(number)}`;
  const marks = [
    namesAgent && step.driver ? style.cyan(` · ${fit(step.driver, 20)}`) : "",
    ...step.labels.map((label) => style.magenta(` [${fit(label, 40)}]`)),
    step.fromId ? style.dim(` (branched at ${safeLine(step.fromId)})`) : "",
    step.compacted ? style.dim(" (compacted)") : "",
    isLast && step.lastId !== step.id ? `${style.dim(" → tip ")}${style.yellow(safeLine(step.lastId))}` : "",
  ].join("");
  const room = screenWidth() - widthOf(lead + marks);
  if (step.kind === "prompt") return lead + fit(step.text || "(no text)", room) + marks;
  return (
    lead +
    style.dim(fit(`${step.kind === "summary" ? "summary:" : "↳"} ${step.text || "(goes on)"}`, room)) +
    marks
  );
}
