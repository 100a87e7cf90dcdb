import type { Garbage } from "@offshoot/session-files";
import { fit, shortPath } from "../terminal/layout.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { count, shortId, size, titleOf } from "./words.ts";

const WHY_KEPT = {
  running: "kept: something is running in it",
  "in use": "kept: a session uses it (--worktrees)",
  "unsaved work": "kept: it has work that exists nowhere else (--force)",
  locked: "kept: it is under git worktree lock",
  "not previewed": "kept: it has changed since the preview",
};

export function garbageLines({
  dryRun,
  freed,
  checkpoints,
  worktrees,
  trash,
  backups,
  missingFolders,
}: Garbage): string[] {
  const row = (name: string, bytes: number, note: string): string =>
    `${name.padEnd(12)}${size(bytes).padStart(9)}  ${style.dim(note)}`.trimEnd();
  const gone = dryRun ? "would be removed" : "removed";
  return [
    row("Checkpoints", checkpoints.bytes, `${size(checkpoints.freed)} unused or saved by packing`),
    ...(checkpoints.notPacked ? [`  They could not be packed: ${safeLine(checkpoints.notPacked)}`] : []),
    row(
      "Trash",
      trash.bytes,
      `${count(trash.sessions, "session")}${trash.freed > 0 ? `, ${gone}` : trash.sessions > 0 ? ", kept (--trash)" : ""}`,
    ),
    ...(backups.files > 0
      ? [
          row(
            "Backups",
            backups.bytes,
            `${count(backups.files, "file")}, ${backups.old.length > 0 ? `${backups.old.length} over 30 days old ${gone}` : "kept for 30 days"}`,
          ),
        ]
      : []),
    ...worktrees.flatMap(({ path, bytes, kept, unsaved = [], sessions }) => [
      row("Worktree", bytes, `${shortPath(path)}, ${kept ? WHY_KEPT[kept] : gone}`),
      ...unsaved.map((what) => `  ${kept ? "only here" : "with it"}: ${safeLine(what)}`),
      ...(kept ? [] : sessions).map(
        (session) =>
          `  ${style.cyan(safeLine(shortId(session.id)))} ${fit(titleOf(session), 50)} keeps its files. The folder comes back when it is needed.`,
      ),
    ]),
    ...missingFolders.map(
      (folder) =>
        `Sessions were in ${shortPath(folder)}, which is not there now. They may need any checkpoint (--forget-missing).`,
    ),
    "",
    dryRun ? `${size(freed)} would be freed.` : `Freed ${size(freed)}.`,
  ];
}
