import { setFlagsFromString } from "node:v8";
import {
  findForeignStores,
  type ImportProgress,
  type ImportResult,
  importAll,
  importSessions,
} from "@offshoot/interop";
import { shortPath } from "../terminal/layout.ts";
import { printError, printResult } from "../terminal/output.ts";
import { progressLine } from "../terminal/progress.ts";
import { importLines } from "../views/imports.ts";
import { size } from "../views/words.ts";
import { commandFor, type GlobalOptions, openStore } from "./context.ts";
import { warnOfFindings } from "./foreign.ts";
import { stopSignal } from "./signals.ts";

export async function importFiles(
  files: readonly string[],
  options: GlobalOptions & { all?: boolean },
): Promise<void> {
  // Left to itself, V8 gives up to 200 MB to the short-lived garbage of a long parse.
  setFlagsFromString("--semi-space-growth-factor=1");
  const line = progressLine();
  const onProgress = ({ done, total, bytesDone, bytesTotal }: ImportProgress): void =>
    line.show(`Importing: ${done} of ${total} files, ${size(bytesDone)} of ${size(bytesTotal)}`, total);
  const given = { store: openStore(options), signal: stopSignal(), onProgress };
  const parts = [
    ...(files.length > 0 ? [await importSessions(files, given)] : []),
    ...(options.all ? [await importAll(given)] : []),
  ];
  line.end();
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
