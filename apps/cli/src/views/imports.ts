import { existsSync } from "node:fs";
import type { ImportResult } from "@offshoot/interop";
import { shortPath } from "../terminal/layout.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { count, shortId } from "./words.ts";

const LISTED = 15;

export function importLines({ imported, failed, stopped }: ImportResult): string[] {
  const main = imported.filter(({ subagent }) => !subagent);
  const changed = imported.filter(({ status }) => status !== "unchanged");
  const tally = (status: string): string =>
    `${imported.filter((each) => each.status === status).length} ${status}`;
  const subagents = imported.length - main.length;
  const homeless = changed.filter(({ cwd }) => !existsSync(cwd)).length;
  return [
    ...(changed.length <= LISTED ? changed : []).map(({ sessionId, status, format, cwd, subagent }) =>
      [
        style.cyan(safeLine(shortId(sessionId))),
        status,
        style.dim(`${format}${subagent ? " sub-agent" : ""} · ${shortPath(cwd)}`),
      ].join("  "),
    ),
    `${count(main.length, "session")}${subagents > 0 ? ` and ${count(subagents, "sub-agent")}` : ""}: ${["new", "updated", "unchanged"].map(tally).join(", ")}.`,
    ...(failed.length > 0 ? [`${count(failed.length, "file")} could not be imported.`] : []),
    ...(homeless > 0
      ? [
          `The working folder of ${homeless} is not on this machine. To carry one on: offshoot fork <session> --cwd <dir>`,
        ]
      : []),
    ...(stopped ? ["It was stopped. Importing again goes on from here."] : []),
  ];
}
