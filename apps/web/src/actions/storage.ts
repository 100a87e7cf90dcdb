import type { Garbage } from "@offshoot/client";
import { codeOf, server, store } from "../data/api.ts";
import { notify } from "../ui/toasts.tsx";
import { baseName, counted, size } from "../ui/words.ts";
import { announce, refreshAfterOperation } from "./operations.tsx";

type Worktree = Garbage["worktrees"][number];

export type Choices = Partial<Record<"trash" | "worktrees" | "force" | "forgetMissing", boolean>>;

export const WHY_KEPT: Record<NonNullable<Worktree["kept"]>, string> = {
  running: "Something is running in it",
  "in use": "A session uses it",
  "unsaved work": "It has work that exists nowhere else",
  locked: "It is under git worktree lock",
  "not previewed": "It has changed since the preview",
};

/** Frees what a dry run showed, and no more. */
export async function freeSpace(choices: Choices, shown: Garbage): Promise<void> {
  const previewed = {
    trashIds: shown.trashIds,
    missingFolders: shown.missingFolders,
    backups: shown.backups.old,
    worktrees: shown.worktrees.map(({ path, kept, unsaved }) => ({ path, kept, unsaved })),
  };
  const { freed, worktrees } = await store.collectGarbage({ ...choices, previewed });

  const doomed = new Set(shown.worktrees.flatMap(({ path, kept }) => (kept ? [] : path)));
  const spared = worktrees.flatMap(({ path, kept }) =>
    kept && (doomed.has(path) || kept === "not previewed")
      ? `${baseName(path)} stays. ${WHY_KEPT[kept]}.`
      : [],
  );
  notify(`Freed ${size(freed)}.`, { warnings: spared });

  // Only these can be undone, so they have a toast of their own.
  const ids = worktrees.flatMap(({ operationId }) => operationId ?? []);
  if (ids.length === 1) announce("1 worktree is freed, and its files are kept.", { operationId: ids[0] });
  else if (ids.length > 1) {
    const undo = { name: "Undo", run: () => bringBack(ids) };
    notify(`${counted(ids.length, "worktree")} are freed, and their files are kept.`, { actions: [undo] });
    void refreshAfterOperation();
  }
}

async function bringBack(operationIds: readonly string[]): Promise<void> {
  const warnings = new Set<string>();
  let count = 0;
  try {
    for (const id of operationIds) {
      const undone = await server.undo_operation({ operationId: id }).catch((error: unknown) => {
        // It was needed meanwhile, and is back already.
        if (codeOf(error) !== "NOT_FOUND") throw error;
      });
      if (undone) count++;
      for (const warning of undone?.warnings ?? []) warnings.add(warning);
    }
  } finally {
    void refreshAfterOperation();
  }
  const done = count > 0 ? `Brought back ${counted(count, "worktree")}.` : "They are back already.";
  notify(done, { warnings: [...warnings] });
}
