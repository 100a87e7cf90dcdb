import type { SearchHit, SearchResults } from "@offshoot/session-manager";
import { type GlobalOptions, openStore } from "../support/context.ts";
import { fit, screenWidth, widthOf } from "../terminal/layout.ts";
import { printNotes, printResult } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { noteStyle, type Style, style } from "../terminal/style.ts";
import { age, count, shortId } from "../views/words.ts";

export function search(words: readonly string[], options: GlobalOptions & { limit?: number }): void {
  const store = openStore(options);
  const found = store.search(words.join(" "), {
    limit: options.limit,
    onPartial: options.json ? undefined : printPartial,
  });
  store.close();
  printResult(options, found, () => {
    if (found.results.length === 0)
      return ["Nothing found. Every word must match whole; end one with * to match its start."];
    const total = found.truncated
      ? `${count(found.results.length, "hit")}, and more with --limit`
      : count(found.results.length, "hit");
    return [
      ...found.results.flatMap((hit) => hitLines(hit, style)),
      style.dim(`${total}. To read up to one: offshoot show <session> --leaf <entry>`),
    ];
  });
}

/** On standard error, so that standard output has each hit once. */
function printPartial({ results }: SearchResults): void {
  if (results.length > 0)
    printNotes([
      "Partial results, from your latest sessions alone:",
      "",
      ...results.flatMap((hit) => hitLines(hit, noteStyle)),
      "All the results follow once the index is built. If you stop it, the next search goes on from there.",
    ]);
}

function hitLines(hit: SearchHit, paint: Style): string[] {
  const lead = `${paint.cyan(safeLine(shortId(hit.sessionId)))} ${paint.yellow(safeLine(hit.entryId))} `;
  const facts = paint.dim(` · ${safeLine(hit.role)} · ${age(hit.timestamp)}`);
  return [
    lead + paint.bold(fit(hit.title, Math.min(60, screenWidth() - widthOf(lead + facts)))) + facts,
    `  ${highlight(hit, paint)}`,
    "",
  ];
}

function highlight({ snippet, matches }: SearchHit, paint: Style): string {
  let line = "";
  let copied = 0;
  for (const [start, end] of matches) {
    line +=
      safeLine(snippet.slice(copied, start)) + paint.bold(paint.red(safeLine(snippet.slice(start, end))));
    copied = end;
  }
  return line + safeLine(snippet.slice(copied));
}
