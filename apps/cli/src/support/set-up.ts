// A worktree's set-up command in the terminal: offering one, and showing it as it runs.
import { files, perform, type SessionService } from "@offshoot/rpc/internal";
import type { Point } from "@offshoot/session-format";
import { askLetter } from "../terminal/ask.ts";
import { printNotes } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";

const LACKS_NAMED = 5;

/** The command that was given. With none and no usual one, the user at a terminal is offered the one that the lockfiles imply. */
export async function offerSetUp(
  service: SessionService,
  where: Point & { sessionId: string },
  { worktree, setup, json }: { worktree?: boolean; setup?: string; json?: boolean },
): Promise<string | undefined> {
  if (!worktree || setup !== undefined || json || !process.stdin.isTTY || !process.stderr.isTTY) return setup;
  const { lacks, suggestedSetUp, pulled } = await perform(service, files.preview_worktree, where);
  if (!suggestedSetUp) return undefined;
  if (lacks.length > 0)
    printNotes([safeLine(`The worktree will not have ${lacks.slice(0, LACKS_NAMED).join(", ")}.`)]);
  if (pulled) printNotes(["These files were pulled, so setting them up runs someone else's code."]);
  const answer = await askLetter(`Run \`${safeLine(suggestedSetUp)}\` in it? [y/N] `);
  return answer === "y" ? suggestedSetUp : undefined;
}
