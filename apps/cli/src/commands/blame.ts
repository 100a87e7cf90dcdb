import { existsSync, realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import { experiments, perform } from "@offshoot/rpc/internal";
import { SessionFiles } from "@offshoot/session-files";
import { type GlobalOptions, leafOf, openSession, openStore } from "../support/context.ts";
import { openService } from "../support/service.ts";
import { printResult } from "../terminal/output.ts";
import { blameLines } from "../views/causes.ts";

export async function blame(
  reference: string,
  target: string,
  options: GlobalOptions & { leaf?: string },
): Promise<void> {
  const session = openSession(reference, options);
  const [, path = target, line] = /^(.+):(\d+)$/s.exec(target) ?? [];
  const { checkpoints } = new SessionFiles(session, openStore(options).options);
  const root = await checkpoints.rootOf(session.getCwd()).catch(() => undefined);
  const isFromHere =
    root !== undefined && existsSync(path) && realpathSync.native(path).startsWith(root + sep);
  await using service = openService(options);
  const result = await perform(service, experiments.blame, {
    sessionId: service.adopt(session),
    path: isFromHere ? resolve(path) : path,
    line: line === undefined ? undefined : Number(line),
    leafId: leafOf(session, options),
  });
  printResult(options, result, () => blameLines(result, session.getSessionId()));
}
