import { setTimeout } from "node:timers/promises";
import { findForeignStores, type ImportResult, importAll, importSessions } from "@offshoot/interop";
import { isFollowing } from "@offshoot/session-manager";
import { commandFor, type GlobalOptions, openStore } from "../support/context.ts";
import { warnOfFindings } from "../support/foreign.ts";
import { importProgress } from "../support/import-progress.ts";
import { stopSignal } from "../support/signals.ts";
import { shortPath } from "../terminal/layout.ts";
import { printError, printResult } from "../terminal/output.ts";
import { importLines } from "../views/imports.ts";

/** A server that follows lets go of a session within this time of its source growing. */
const SERVER_LOOK_MS = 1500;

export async function importFiles(
  files: readonly string[],
  options: GlobalOptions & { all?: boolean },
): Promise<void> {
  const { onProgress, end } = importProgress();
  const store = openStore(options);
  const onLocked = isFollowing(store) ? () => setTimeout(SERVER_LOOK_MS) : undefined;
  const given = { store, signal: stopSignal(), onProgress, onLocked };
  const parts = [
    ...(files.length > 0 ? [await importSessions(files, given)] : []),
    ...(options.all ? [await importAll(given)] : []),
  ];
  end();
  const result: ImportResult = {
    imported: parts.flatMap(({ imported }) => imported),
    warnings: parts.flatMap(({ warnings }) => warnings),
    failed: parts.flatMap(({ failed }) => failed),
    stopped: given.signal.aborted,
  };

  warnOfFindings(result.warnings);
  for (const failure of result.failed) printError(failure);
  // A file that was asked for by name has to be imported. Of those that were only found, any may be bad.
  const refused = files.length > 0 ? parts[0]?.failed[0] : undefined;
  if (refused) process.exitCode ??= 1;
  const warnings = [
    ...result.warnings,
    ...result.failed.map((failure) => ({ ...failure, count: 1, line: null })),
  ];
  printResult(options, { ...result, warnings, error: refused?.message, code: refused?.code }, () => {
    const main = result.imported.filter(({ subagent }) => !subagent);
    if (result.imported.length + result.failed.length === 0 && options.all && !result.stopped)
      return [
        `There is nothing to import in ${findForeignStores()
          .flatMap(({ folders }) => folders.map(shortPath))
          .join(", ")}.`,
      ];
    const next =
      main.length === 1 && main[0] ? commandFor("show", main[0].sessionId, options) : "offshoot list";
    return [...importLines(result), ...(result.imported.length > 0 ? [`Next: ${next}`] : [])];
  });
}
