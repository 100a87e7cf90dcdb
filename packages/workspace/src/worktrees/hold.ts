import { canonical } from "@offshoot/disk";
import { Folder } from "../store/folder.ts";
import { Objects } from "../store/objects.ts";
import { worktreeHolding } from "./record.ts";

/** Keeps the worktree that a folder is in from being freed. Unlike `CheckpointStore.hold`, it needs no snapshot. */
export async function holdWorktree(home: string, cwd: string): Promise<{ release(): void } | undefined> {
  const objects = new Objects(home);
  const root = worktreeHolding(objects.home, canonical(cwd));
  if (root === undefined) return undefined;
  const folder = new Folder(objects, root);
  return folder.use(async () => folder.mark("hold"));
}
