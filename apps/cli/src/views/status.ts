import type { Diff, Status } from "@offshoot/session-files";
import { KEPT_REASONS } from "@offshoot/session-format";
import type { FileChange } from "@offshoot/workspace";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { patchLines } from "./file-plan.ts";
import { age, count } from "./words.ts";

const MOST_LISTED = 40;

/** @param command Gives a command about the session, to paste. */
export function statusLines(status: Status, command: (name: string) => string): string[] {
  const { agent, turns, isBusy, files, unshown, drift, ahead, lastOperation } = status;
  const isAhead = new Set(ahead.map(({ path }) => path));
  const others = (drift ?? []).filter(({ path }) => !isAhead.has(path));
  const section = (title: string, lines: string[], advice?: string): string[] => {
    const more =
      lines.length > MOST_LISTED ? [`  and ${lines.length - MOST_LISTED} more, which --json has`] : [];
    const after = advice ? [style.dim(`  ${advice}`)] : [];
    return lines.length > 0 ? ["", title, ...lines.slice(0, MOST_LISTED), ...more, ...after] : [];
  };
  return [
    `${count(turns, "turn")} on the active branch, in ${safeLine(agent)}.${isBusy ? " A turn or a command is running in its project." : ""}`,
    ...(drift?.length === 0 ? ["The files are as the conversation left them."] : []),
    ...section(
      "Changed by this session:",
      [...files.map(fileLine), ...unshown.map(unshownLine)],
      `To see how: ${command("diff")}`,
    ),
    ...section(
      "Ahead of the conversation, by turns on another branch:",
      ahead.map(fileLine),
      `To bring them along: ${command("restore")} --at ${safeLine(status.leafId ?? "")}`,
    ),
    ...section("Changed since the conversation left them:", others.map(fileLine)),
    ...(lastOperation
      ? [
          "",
          `Last operation: ${style.cyan(lastOperation.id)} ${safeLine(lastOperation.summary)}${style.dim(` · ${lastOperation.state === "interrupted" ? "interrupted · " : ""}${age(lastOperation.time)}`)}`,
        ]
      : []),
  ];
}

export function diffLines({ files, unshown, subject }: Diff): string[] {
  const total = files.length + unshown.length;
  return [
    ...files.flatMap((file) => [fileLine(file), ...patchLines(file.patch)]),
    ...unshown.map(unshownLine),
    `${total === 0 ? "No file" : count(total, "file")} changed by ${subject}.`,
  ];
}

function fileLine({ path, status }: FileChange): string {
  return `  ${status.padEnd(10)}${safeLine(path)}`;
}

function unshownLine({ path, reason }: Diff["unshown"][number]): string {
  return `  ${"changed".padEnd(10)}${safeLine(path)}${style.dim(`  ${KEPT_REASONS[reason]}`)}`;
}
