import { entryText } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { type GlobalOptions, openSession, openStore } from "../support/context.ts";
import { withoutInterruption } from "../support/signals.ts";
import { fit, screenWidth, shortPath, widthOf } from "../terminal/layout.ts";
import { printResult, warn } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { shortId } from "../views/words.ts";

export function rename(reference: string, wanted: string, options: GlobalOptions): void {
  const session = openStore(options).open(reference);
  write(session, () => session.appendSessionInfo(wanted));
  const sessionId = session.getSessionId();
  const name = session.getSessionName() ?? null;
  printResult(options, { sessionId, name }, () => [
    safeLine(`${shortId(sessionId)} ${name === null ? "has no name now" : `is now named ${name}`}`),
  ]);
}

export function label(reference: string, entry: string, wanted: string, options: GlobalOptions): void {
  const session = openStore(options).open(reference);
  const entryId = session.resolveEntry(entry);
  write(session, () => session.appendLabelChange(entryId, wanted));
  const label = session.getLabel(entryId) ?? null;
  printResult(options, { sessionId: session.getSessionId(), entryId, label }, () => [
    safeLine(`${entryId} ${label === null ? "has no label now" : `is now labelled ${label}`}`),
  ]);
}

export function listLabels(reference: string, options: GlobalOptions): void {
  const { tree } = openSession(reference, options);
  const labels = [...tree.labels()].map(([entryId, label]) => ({ entryId, label }));
  printResult(options, { labels }, () => {
    if (labels.length === 0)
      return ["This session has no labels. Add one: offshoot label <session> <entry> <label>"];
    return labels.map(({ entryId, label }) => {
      const lead = `${style.yellow(safeLine(entryId))} ${style.magenta(`[${safeLine(label)}]`)} `;
      return lead + fit(tree.entries([entryId]).map(entryText).join(""), screenWidth() - widthOf(lead));
    });
  });
}

function write(session: SessionManager, append: () => void): void {
  withoutInterruption(() => {
    // Appending would rewrite an old or damaged file anyway. Doing it first lets us say where the backup is.
    const { backup, diagnostics } = session.repair();
    if (backup)
      warn(
        `The file was ${diagnostics.length > 0 ? "mended" : "upgraded"} first. The original is at ${shortPath(backup)}`,
      );
    append();
    session.close();
  });
}
