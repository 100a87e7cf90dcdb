import { commandFor, type GlobalOptions, openStore } from "../support/context.ts";
import { withoutInterruption } from "../support/signals.ts";
import { fit, screenWidth, shortPath, widthOf } from "../terminal/layout.ts";
import { printResult } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { age, shortId, titleOf } from "../views/words.ts";

export function remove(references: readonly string[], options: GlobalOptions): void {
  const store = openStore(options);
  // All are found first, so that one wrong name removes nothing.
  const paths = new Set(references.map((reference) => store.resolve(reference)));
  const trashed = withoutInterruption(() => [...paths].map((path) => store.trash(path)));
  printResult(options, { trashed }, () =>
    trashed.flatMap((session) => [
      `Moved ${style.cyan(safeLine(shortId(session.id)))} to the trash: ${fit(titleOf(session), 50)}`,
      style.dim(`  To undo: ${commandFor("trash restore", session.id, {})}`),
    ]),
  );
}

export function listTrash(options: GlobalOptions): void {
  const sessions = openStore(options).listTrash();
  printResult(options, { sessions }, () => {
    if (sessions.length === 0) return ["The trash is empty."];
    const rows = sessions.map((session) => {
      const lead = `${style.cyan(safeLine(shortId(session.id)))}  `;
      const facts = style.dim(` · ${fit(shortPath(session.cwd), 40)} · ${age(session.trashedAt)}`);
      return lead + fit(titleOf(session), screenWidth() - widthOf(lead + facts)) + facts;
    });
    return [...rows, "", style.dim("To put one back: offshoot trash restore <id>")];
  });
}

export async function restore(reference: string, options: GlobalOptions): Promise<void> {
  const { OperationLog } = await import("@offshoot/session-files");
  const { id, path } = await withoutInterruption(() =>
    new OperationLog(openStore(options)).restoreSession(reference),
  );
  printResult(options, { sessionId: id, file: path }, () => [
    `Restored ${style.cyan(safeLine(shortId(id)))} to ${shortPath(path)}`,
  ]);
}
