import { files, perform, type SessionService } from "@offshoot/rpc/internal";
import type { Point } from "@offshoot/session-format";
import { confirm } from "../terminal/ask.ts";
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
  return (await confirm(`Run \`${safeLine(suggestedSetUp)}\` in it?`)) ? suggestedSetUp : undefined;
}
