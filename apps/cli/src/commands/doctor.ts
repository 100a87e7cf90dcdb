import type { Checkup } from "@offshoot/session-manager";
import { type GlobalOptions, openStore } from "../support/context.ts";
import { withoutInterruption } from "../support/signals.ts";
import { withCommands } from "../terminal/advice.ts";
import { shortPath } from "../terminal/layout.ts";
import { printResult } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { count } from "../views/words.ts";

export function doctor(session: string | undefined, options: GlobalOptions & { repair?: boolean }): void {
  const store = openStore(options);
  const repair = options.repair ?? false;
  // Index first, while Ctrl-C still works at once.
  if (repair && session === undefined) store.list();
  const checkup = repair
    ? withoutInterruption(() => store.check({ session, repair }))
    : store.check({ session });
  // Damage that was only looked for is a finding. Damage that was to be mended, and is still there, is a failure.
  const unmended = repair
    ? checkup.problems.find(({ path }) => checkup.diagnostics.some((found) => found.path === path))
    : undefined;
  if (unmended) process.exitCode = 1;
  printResult(options, { ...checkup, error: unmended?.message, code: unmended?.code }, () =>
    checkupView(checkup, repair),
  );
}

function checkupView({ checked, diagnostics, repaired, problems }: Checkup, repair: boolean): string[] {
  const byFile = Map.groupBy(diagnostics, ({ path }) => path);
  const damage = [...byFile].flatMap(([path, found]) => [
    style.bold(shortPath(path)),
    ...found.map(
      ({ line, message, code }) =>
        `  ${style.yellow(`line ${line}`)}  ${safeLine(message)} ${style.dim(`[${code}]`)}`,
    ),
    "",
  ]);
  const unreadable = problems.flatMap(({ message, code }) => [
    `${safeLine(withCommands(message))} ${style.dim(`[${code}]`)}`,
    "",
  ]);
  const backups = repaired.flatMap(({ path, backup }) => [
    `${style.green("Rewrote")} ${shortPath(path)}`,
    `  The original is at ${shortPath(backup)}`,
  ]);

  const verdict = `Checked ${count(checked, "session")}: ${byFile.size === 0 ? "no damage" : `${byFile.size} damaged`}.`;
  const advice =
    byFile.size > 0 && !repair
      ? ["Offshoot reads around this damage, but pi may not. Add --repair to mend it; a backup is kept."]
      : [];
  return [...damage, ...unreadable, ...backups, verdict, ...advice];
}
