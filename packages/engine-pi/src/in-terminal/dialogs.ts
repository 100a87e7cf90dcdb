// What the extension asks and says. Each is one of pi's plain dialogs, which its RPC mode has too.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Restored } from "@offshoot/session-files";
import { KEPT_REASONS, type Point } from "@offshoot/session-format";
import { counted } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import { printable } from "./session.ts";

const PROMPTS_A_PAGE = 12;
const PROMPT_CHARACTERS = 60;
const LINES_SHOWN = 12;
const EARLIER = "Earlier prompts…";
const VERBS = { added: "put back", modified: "change", deleted: "delete" };

/**
 * Asks for a prompt of the active branch, the newest first, and gives the point just before it.
 * @param present What to call the present, if that may be chosen too.
 */
export async function pickPoint(
  { ui }: ExtensionContext,
  session: SessionManager,
  title: string,
  present?: string,
): Promise<Point | undefined> {
  const { tree } = session;
  const changed = new Map(tree.checkpointPairs().map(({ entryId, end }) => [entryId, end?.changed ?? 0]));
  const turns = tree.turns(session.getLeafId()).reverse();
  const prompts = turns.flatMap(({ number, promptId }) => (promptId ? { number, entryId: promptId } : []));
  const labelOf = ({ number, entryId }: (typeof prompts)[number]): string => {
    const words = [...(tree.navigate(entryId).draft?.text ?? "").trim().replace(/\s+/g, " ")];
    const text = words.slice(0, PROMPT_CHARACTERS).join("") + (words.length > PROMPT_CHARACTERS ? "…" : "");
    const count = changed.get(entryId);
    return printable(
      `@${number} ${text} (${count === undefined ? "no checkpoint" : counted(count, "file")})`,
    );
  };
  for (let first = 0; ; first += PROMPTS_A_PAGE) {
    const choices = new Map<string, Point>(present && first === 0 ? [[present, {}]] : []);
    for (const prompt of prompts.slice(first, first + PROMPTS_A_PAGE))
      choices.set(labelOf(prompt), { entryId: prompt.entryId, position: "before" });
    const more = prompts.length > first + PROMPTS_A_PAGE ? [EARLIER] : [];
    const choice = await ui.select(title, [...choices.keys(), ...more]);
    if (choice !== EARLIER) return choices.get(choice ?? "");
  }
}

/** What a restore would do to each file, and its warnings. */
export function planText({ files, conflicts, kept, warnings }: Restored): string {
  const some = (lines: string[]): string[] =>
    lines.length > LINES_SHOWN
      ? [...lines.slice(0, LINES_SHOWN), `and ${lines.length - LINES_SHOWN} more`]
      : lines;
  const lines = [
    ...some(conflicts.map((path) => `CONFLICT ${path}: someone else has changed it too`)),
    ...some(files.map(({ path, status }) => `${VERBS[status]} ${path}`)),
    ...some(kept.map(({ path, reason }) => `keep ${path}: ${KEPT_REASONS[reason]}`)),
    ...warnings,
  ];
  return printable(lines.join("\n") || "No file would change.");
}

/** The words for a choice that carries out a plan. With conflicts, it is forced. */
export function takeBackLabel(action: string, { conflicts }: Restored): string {
  return conflicts.length > 0 ? `${action}, losing the edits that conflict` : action;
}

/** Carries out the plan that was shown. Where that had conflicts, the user has agreed to lose them. */
export function agreedTo({ conflicts, planId }: Restored): {
  force?: true;
  expectedPlanId?: string;
  acrossBranches?: true;
} {
  return conflicts.length > 0 ? { force: true, acrossBranches: true } : { expectedPlanId: planId };
}

export function announce({ ui }: ExtensionContext, done: string, { files, operationId }: Restored): void {
  const undo = operationId ? ` To undo: !offshoot undo ${operationId} --yes` : "";
  ui.notify(`${done}, changing ${counted(files.length, "file")}.${undo}`);
}
