// Codex keeps the names of threads in a file of their own, where the last line for a thread counts.
import { statSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, settledStampOf } from "@offshoot/disk";
import { openSource } from "../open-source.ts";
import { readRecords } from "../records.ts";
import { codexRootOf } from "../sources.ts";

/** An import asks for thousands of names from one file. */
let lastRead: { key: string; names: Map<string, string> } | undefined;

/** The thread's id, as the name of its file gives it. */
export function threadIdIn(fileName: string): string | undefined {
  return /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/.exec(fileName)?.[0];
}

/** By thread id, for the store that a rollout is in. */
export function threadNamesNear(rollout: string): ReadonlyMap<string, string> {
  const root = codexRootOf(rollout);
  const path = root && join(root, "session_index.jsonl");
  const stats = path && bestEffort(() => statSync(path, { throwIfNoEntry: false }));
  const names = new Map<string, string>();
  if (!stats) return names;
  const stamp = settledStampOf(stats);
  if (stamp && lastRead?.key === `${stamp} ${path}`) return lastRead.names;
  bestEffort(() => {
    using index = openSource(path);
    for (const { fields } of readRecords(index))
      if (typeof fields.id === "string" && typeof fields.thread_name === "string")
        names.set(fields.id, fields.thread_name);
  });
  lastRead = { key: `${stamp} ${path}`, names };
  return names;
}
