import { OffshootError } from "@offshoot/session-format";
import { printNotes } from "../terminal/output.ts";
import { safeLines } from "../terminal/safe-text.ts";
import { stopSignal } from "./signals.ts";

interface Work {
  signal: AbortSignal;
  onProgress(progress: { output: string }): void;
}

/** Runs an operation that commits. What git and its hooks print is shown as it comes, and Ctrl-C stops it in order. */
export async function withGitOutput<Result>(
  { json }: { json?: boolean },
  run: (work: Work) => Promise<Result>,
): Promise<Result> {
  let unended = "";
  const onProgress = ({ output }: { output: string }): void => {
    const lines = (unended + output).split("\n");
    unended = lines.pop() ?? "";
    printNotes(lines.flatMap(safeLines));
  };
  try {
    return await run({ signal: stopSignal(), onProgress });
  } catch (error) {
    // Its detail is that same output.
    if (json || !(error instanceof OffshootError) || error.code !== "COMMIT_FAILED") throw error;
    throw new OffshootError(error.code, error.message);
  } finally {
    if (unended) printNotes(safeLines(unended));
  }
}
