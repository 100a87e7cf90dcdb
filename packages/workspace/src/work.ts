import { look } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { Folder, type Mark } from "./store/folder.ts";
import { inProject, type Store } from "./store/open-store.ts";
import { takeSnapshot } from "./store/snapshot.ts";
import { endKilledCheck } from "./worktrees/checks.ts";
import { bringBack, freedFilesAt } from "./worktrees/freed.ts";

/** Work under way in a folder. Until it is released, no restore runs there, and its snapshots are not collected. */
export interface Work {
  snapshot(): Promise<Snapshot>;
  /** Whether other work has been under way in the folder at any time since this began. */
  wasShared?(): boolean;
  /** Lets the processes that have this pass run operations in the folder meanwhile. With none, nobody may. */
  admit?(pass: string | undefined): void;
  release(): void;
}

/** @param markFor Called with the folder's lock. The mark that it gives keeps the snapshot from being collected. */
export function snapshotOf(store: Store, cwd: string, markFor?: (folder: Folder) => Mark): Promise<Snapshot> {
  const keep = async (folder: Folder, take: () => Snapshot | Promise<Snapshot>): Promise<Snapshot> => {
    const mark = markFor?.(folder);
    const snapshot = await take();
    mark?.keep([snapshot.tree, snapshot.leftOut]);
    return snapshot;
  };
  const freed = freedFilesAt(store.objects, cwd);
  if (!freed)
    return inProject(store, cwd, ({ folder, project }) =>
      keep(folder, () => takeSnapshot(folder, project, store.surveying)),
    );
  const folder = new Folder(store.objects, freed.root);
  return folder.use(() => keep(folder, () => freed));
}

export function beginWork(store: Store, cwd: string, kind: "work" | "hold", lease?: string): Work {
  // A turn can move the root, and then it is at work in both.
  const marks = new Map<string, Mark>();
  const markFor = (folder: Folder): Mark => {
    const mark = marks.get(folder.root) ?? folder.mark(kind, lease);
    marks.set(folder.root, mark);
    return mark;
  };
  const wasShared = (): boolean => [...marks.values()].some((mark) => mark.wasShared());
  return {
    snapshot: async () => {
      const isFirst = marks.size === 0;
      // Work in a worktree that is only half back would be in no checkpoint.
      if (isFirst && kind === "work" && look(cwd) && freedFilesAt(store.objects, cwd))
        await bringBack(store, cwd);
      const snapshot = await snapshotOf(store, cwd, markFor);
      // A check that was killed never noted its end. What changes from here on is not its doing.
      if (isFirst && kind === "work" && !wasShared()) endKilledCheck(snapshot);
      return snapshot;
    },
    wasShared,
    admit: (pass) => {
      for (const mark of marks.values()) mark.admit(pass);
    },
    release: () => {
      for (const mark of marks.values()) mark.release();
      marks.clear();
    },
  };
}
