// Has release 0.1.0 write `fixtures/store-2.tar.gz`.
import { fork, offshoot, start, writeStore } from "./write-store.ts";

const FILES = ["main", "restored", "undone", "merged", "pending", "freed", "config"];
const PARTS = ["agent/sessions", "home/checkpoints", "home/trash", "home/worktrees", "project"];
const SET_UP = "echo set-up > config; echo made > generated; echo secret > .env";

await writeStore(FILES, PARTS, async () => {
  await start("Main", "echo new > main");
  await fork("Freed", "echo new > freed", "--worktree");
  await offshoot("gc", "--worktrees");

  await start("Restored", "echo new > restored; echo new > added");
  await offshoot("restore", "Restored", "--before", "@1", "--yes");
  await start("Undone", "echo new > undone");
  await offshoot("restore", "Undone", "--before", "@1", "--yes");
  await offshoot("restore", "Undone", "--undo", "--yes");

  await fork("Merged", "echo new > merged", "--worktree");
  await offshoot("merge", "Merged", "--yes", "--summary", "The files are better");
  await fork("Findings", "true");
  await offshoot("merge", "Findings", "--yes", "--summary", "The cache is at fault");
  await fork("Pending", "echo new > pending", "--worktree", "--setup", SET_UP);

  await start("Trashed", "echo new > trashed");
  await offshoot("rm", "Trashed");
});
