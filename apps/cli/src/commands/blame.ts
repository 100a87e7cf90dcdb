import { existsSync, realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import { SessionFiles } from "@offshoot/runtime";
import { printResult } from "../terminal/output.ts";
import { blameLines } from "../views/causes.ts";
import { type GlobalOptions, leafOf, openSession, openStore } from "./context.ts";
import { openExperiments } from "./experiments.ts";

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
  const result = await openExperiments(options).blame(session, isFromHere ? resolve(path) : path, {
    line: line === undefined ? undefined : Number(line),
    leafId: leafOf(session, options),
  });
  printResult(options, result, () => blameLines(result, session.getSessionId()));
}
