import type { SearchHit } from "@offshoot/session-manager";
import { fit, screenWidth, widthOf } from "../terminal/layout.ts";
import { printResult } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { age, count, shortId } from "../views/words.ts";
import { type GlobalOptions, openStore } from "./context.ts";

export function search(words: readonly string[], options: GlobalOptions & { limit?: number }): void {
  const store = openStore(options);
  const found = store.search(words.join(" "), { limit: options.limit });
  store.close();
  printResult(options, found, () => {
    if (found.results.length === 0)
      return ["Nothing found. Every word must match whole; end one with * to match its start."];
    const total = found.truncated
      ? `${count(found.results.length, "hit")}, and more with --limit`
      : count(found.results.length, "hit");
    return [
      ...found.results.flatMap(hitLines),
      style.dim(`${total}. To read up to one: offshoot show <session> --leaf <entry>`),
    ];
  });
}

function hitLines(hit: SearchHit): string[] {
  const lead = `${style.cyan(safeLine(shortId(hit.sessionId)))} ${style.yellow(safeLine(hit.entryId))} `;
  const facts = style.dim(` · ${safeLine(hit.role)} · ${age(hit.timestamp)}`);
  return [
    lead + style.bold(fit(hit.title, Math.min(60, screenWidth() - widthOf(lead + facts)))) + facts,
    `  ${highlight(hit)}`,
    "",
  ];
}

function highlight({ snippet, matches }: SearchHit): string {
  let line = "";
  let copied = 0;
  for (const [start, end] of matches) {
    line +=
      safeLine(snippet.slice(copied, start)) + style.bold(style.red(safeLine(snippet.slice(start, end))));
    copied = end;
  }
  return line + safeLine(snippet.slice(copied));
}
