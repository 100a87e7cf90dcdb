import { type GlobalOptions, openStore } from "../support/context.ts";
import { printResult, warnOfDamage } from "../terminal/output.ts";
import { shellWord } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { familyTreeView } from "../views/family-tree.ts";
import { shortId } from "../views/words.ts";

export function tree(reference: string, options: GlobalOptions & { all?: boolean }): void {
  const store = openStore(options);
  const path = store.resolve(reference);
  const session = store.open(path);
  const warnings = session.getDiagnostics();
  warnOfDamage(warnings, path);
  const family = store.family(path);
  const sessionId = session.getSessionId();
  printResult(options, { sessionId, ...family, warnings }, () => [
    ...familyTreeView(family, { focus: path, fold: !options.all }),
    style.dim("◆ session  ● active branch  ○ other branch"),
    style.dim(
      `To fork: offshoot fork ${shellWord(reference === sessionId ? shortId(sessionId) : reference)} --before|--at|--after <id, label or @N>`,
    ),
  ]);
}
