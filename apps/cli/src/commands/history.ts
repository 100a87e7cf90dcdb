import { OperationLog, type UndoOptions } from "@offshoot/session-files";
import { askLetter, requireTerminal } from "../terminal/ask.ts";
import { printNotes, printResult, warn } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { planLines } from "../views/file-plan.ts";
import { operationLines } from "../views/operations.ts";
import { count } from "../views/words.ts";
import { type GlobalOptions, openStore, undoCommand } from "./context.ts";

interface UndoCommandOptions extends GlobalOptions {
  dryRun?: boolean;
  diff?: boolean;
  yes?: boolean;
  force?: boolean;
}

export async function log(options: GlobalOptions & { all?: boolean }): Promise<void> {
  const operations = await new OperationLog(openStore(options)).list(
    options.all ? {} : { cwd: process.cwd() },
  );
  printResult(options, { operations }, () => operationLines(operations, options.all ?? false));
}

export async function undo(operationId: string | undefined, options: UndoCommandOptions): Promise<void> {
  const { dryRun, force, yes, diff: patches } = options;
  const history = new OperationLog(openStore(options));
  const settings: UndoOptions = { force, patches, acrossBranches: yes };

  const preview = dryRun || yes ? undefined : await history.undo(operationId, { ...settings, dryRun: true });
  const asks = preview !== undefined && preview.conflicts.length === 0;
  if (asks) {
    for (const warning of preview.warnings) warn(warning);
    printNotes([safeLine(preview.operation.summary), ...planLines(preview, "put back")]);
    requireTerminal();
    if ((await askLetter("Take that back? [y/N] ")) !== "y") return printNotes(["Nothing was changed."]);
  }

  const named = preview?.operation.id ?? operationId;
  const result = await history.undo(named, { ...settings, dryRun, expectedPlanId: preview?.planId });
  for (const warning of result.warnings) if (!preview?.warnings.includes(warning)) warn(warning);
  printResult(options, result, () => {
    const { operation, files, conflicts, operationId: made } = result;
    const what = `${operation.id}: ${safeLine(operation.summary)}${files.length > 0 ? ` (${count(files.length, "file")})` : ""}`;
    const listed = asks ? [] : planLines(result, "put back");
    if (conflicts.length > 0) return [...listed, "With a conflict, nothing would change, unless --force."];
    if (dryRun) return [...listed, `This would take back ${what}.`];
    return [...listed, `Took back ${what}.`, ...(made ? [`To undo: ${undoCommand(made, options)}`] : [])];
  });
}
