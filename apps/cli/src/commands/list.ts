import { sumUsage } from "@offshoot/session-format";
import { commandFor, type GlobalOptions, openStore, warnOfProblems } from "../support/context.ts";
import { shortPath } from "../terminal/layout.ts";
import { printResult } from "../terminal/output.ts";
import { style } from "../terminal/style.ts";
import { sessionListView } from "../views/session-list.ts";
import { count, spent } from "../views/words.ts";

export function list(options: GlobalOptions & { cwd?: string; all?: boolean }): void {
  const store = openStore(options);
  const { sessions, problems } = store.list({ cwd: options.cwd });
  warnOfProblems(problems);
  printResult(options, { sessions, problems }, () => {
    const [latest] = sessions;
    if (!latest && options.cwd)
      return [
        `No sessions have ${shortPath(options.cwd)} as their working folder. Leave out --cwd to list them all.`,
      ];
    if (!latest) return firstRunView(store.sessionsDir);
    const total = spent(sumUsage(sessions.map(({ usage }) => usage.own)));
    return [
      ...sessionListView(sessions, options.all ?? false),
      style.dim(
        `${count(sessions.length, "session")} · ${total} · to see a family: ${commandFor("tree", latest.id, options)}`,
      ),
    ];
  });
}

function firstRunView(sessionsDir: string): string[] {
  return [
    `No sessions yet in ${shortPath(sessionsDir)}.`,
    "",
    "Offshoot works on the sessions of Claude Code, Codex and pi. Next:",
    `  ${style.cyan("offshoot demo")}                       try it on a made-up project, with no key`,
    `  ${style.cyan("offshoot hooks install")}              save your files at each turn of those agents, and follow their sessions`,
    `  ${style.cyan("offshoot import --all")}               bring in your sessions from Claude Code and Codex`,
    `  ${style.cyan("offshoot chat")}                       work with the agent in this folder, as with pi itself`,
    `  ${style.cyan("offshoot list --session-dir <dir>")}   if your sessions are somewhere else`,
    `  ${style.cyan("offshoot tree <file.jsonl>")}          look at one file; a checkout has examples/rate-limiter.jsonl`,
    `  ${style.cyan("offshoot --help")}                     every command, with examples`,
  ];
}
