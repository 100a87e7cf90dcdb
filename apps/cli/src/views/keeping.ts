import type { KeptRun } from "@offshoot/experiments";
import { safeLine } from "../terminal/safe-text.ts";
import { shortId } from "./words.ts";

function nameOf({ number, sessionId }: { number: number | null; sessionId: string }): string {
  return `${number === null ? "an earlier try" : `run ${number}`} (${shortId(sessionId)})`;
}

/** What happens to each run of the race. */
export function keepingLines({ kept, cleared, spared }: KeptRun): string[] {
  return [
    `  keep   ${nameOf(kept)}`,
    ...cleared.map(({ branch, holds, ...run }) => {
      const more = holds.length > 0 ? `; it has ${holds.join(", ")}` : "";
      return `  clear  ${nameOf(run)}${branch ? ` and the branch ${branch}` : ""}${more}`;
    }),
    ...spared.map(({ reason, ...run }) => `  spare  ${nameOf(run)}, since ${reason}`),
  ].map(safeLine);
}
