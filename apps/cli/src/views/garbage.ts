import type { Garbage } from "@offshoot/runtime";
import { fit, shortPath } from "../terminal/layout.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { count, shortId, size, titleOf } from "./words.ts";

const WHY_KEPT = {
  running: "kept: something is running in it",
  "in use": "kept: a session uses it (--worktrees)",
  "unsaved work": "kept: it has work that exists nowhere else (--force)",
};

export function garbageLines({ dryRun, freed, checkpoints, worktrees, trash }: Garbage): string[] {
  const row = (name: string, bytes: number, note: string): string =>
    `${name.padEnd(12)}${size(bytes).padStart(9)}  ${style.dim(note)}`.trimEnd();
  const gone = dryRun ? "would be removed" : "removed";
  return [
    row("Checkpoints", checkpoints.bytes, `${size(checkpoints.freed)} unused`),
    row(
      "Trash",
      trash.bytes,
      `${count(trash.sessions, "session")}${trash.freed > 0 ? `, ${gone}` : trash.sessions > 0 ? ", kept (--trash)" : ""}`,
    ),
    ...worktrees.flatMap(({ path, bytes, kept, sessions }) => [
      row("Worktree", bytes, `${shortPath(path)}, ${kept ? WHY_KEPT[kept] : gone}`),
      ...(kept ? [] : sessions).map(
        (session) =>
          `  ${style.cyan(safeLine(shortId(session.id)))} ${fit(titleOf(session), 50)} loses its folder. To go on, fork it from a point with --worktree.`,
      ),
    ]),
    "",
    dryRun ? `${size(freed)} would be freed.` : `Freed ${size(freed)}.`,
  ];
}
