import { history, perform } from "@offshoot/rpc/internal";
import { type GlobalOptions, undoCommand } from "../support/context.ts";
import { openService } from "../support/service.ts";
import { confirm } from "../terminal/ask.ts";
import { printNotes, printResult, warn } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { printSetUp } from "../terminal/set-up-progress.ts";
import { planLines } from "../views/file-plan.ts";
import { operationLines } from "../views/operations.ts";
import { count } from "../views/words.ts";

interface UndoCommandOptions extends GlobalOptions {
  dryRun?: boolean;
  diff?: boolean;
  yes?: boolean;
  force?: boolean;
}

export async function log(options: GlobalOptions & { all?: boolean }): Promise<void> {
  await using service = openService(options);
  const { operations } = await perform(
    service,
    history.list_operations,
    options.all ? {} : { cwd: process.cwd() },
  );
  printResult(options, { operations }, () => operationLines(operations, options.all ?? false));
}

export async function undo(operationId: string | undefined, options: UndoCommandOptions): Promise<void> {
  const { dryRun, force, yes, diff: patches } = options;
  await using service = openService(options);
  const request = {
    operationId: operationId ?? "last",
    cwd: process.cwd(),
    force,
    patches,
    acrossBranches: yes,
  };

  const preview =
    dryRun || yes ? undefined : await perform(service, history.undo_operation, { ...request, dryRun: true });
  const asks = preview !== undefined && preview.conflicts.length === 0;
  if (asks) {
    for (const warning of preview.warnings) warn(warning);
    printNotes([safeLine(preview.operation.summary), ...planLines(preview, "put back")]);
    if (!(await confirm("Take that back?"))) return printNotes(["Nothing was changed."]);
  }

  const result = await perform(
    service,
    history.undo_operation,
    {
      ...request,
      ...(preview && { operationId: preview.operation.id, expectedPlanId: preview.planId }),
      dryRun,
    },
    { onProgress: printSetUp },
  );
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
