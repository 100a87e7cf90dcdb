import type { BranchOf } from "@offshoot/experiments";
import { OffshootError } from "@offshoot/session-format";
import { printResult, warn } from "../terminal/output.ts";
import { comparisonLines } from "../views/comparison.ts";
import { type GlobalOptions, openSession } from "./context.ts";
import { openExperiments } from "./experiments.ts";

export async function compare(
  first: string,
  second: string,
  options: GlobalOptions & { diff?: boolean },
): Promise<void> {
  const result = await openExperiments(options).compare(branchOf(first, options), branchOf(second, options));
  for (const warning of result.warnings) warn(warning);
  printResult(options, result, () => comparisonLines(result, options.diff ?? false));
}

/** A name or a path may hold a colon itself, so the whole is tried first. */
function branchOf(reference: string, options: GlobalOptions): BranchOf {
  try {
    return openSession(reference, options);
  } catch (error) {
    const [, session, leaf] = /^(.+):([^:]+)$/s.exec(reference) ?? [];
    if (!session || !(error instanceof OffshootError && error.code === "SESSION_NOT_FOUND")) throw error;
    return { session: openSession(session, options), leaf };
  }
}
