import { experiments, perform } from "@offshoot/rpc/internal";
import { OffshootError } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { type GlobalOptions, openSession } from "../support/context.ts";
import { openService } from "../support/service.ts";
import { printResult, warn } from "../terminal/output.ts";
import { comparisonLines } from "../views/comparison.ts";

export async function compare(
  first: string,
  second: string,
  options: GlobalOptions & { diff?: boolean },
): Promise<void> {
  const [one, other] = [branchOf(first, options), branchOf(second, options)];
  await using service = openService(options);
  const result = await perform(service, experiments.compare, {
    sessionId: service.adopt(one.session),
    leafId: one.leaf,
    otherId: service.adopt(other.session),
    otherLeafId: other.leaf,
  });
  for (const warning of result.warnings) warn(warning);
  printResult(options, result, () => comparisonLines(result, options.diff ?? false));
}

/** A name or a path may hold a colon itself, so the whole is tried first. */
function branchOf(reference: string, options: GlobalOptions): { session: SessionManager; leaf?: string } {
  try {
    return { session: openSession(reference, options) };
  } catch (error) {
    const [, session, leaf] = /^(.+):([^:]+)$/s.exec(reference) ?? [];
    if (!session || !(error instanceof OffshootError && error.code === "SESSION_NOT_FOUND")) throw error;
    return { session: openSession(session, options), leaf };
  }
}
