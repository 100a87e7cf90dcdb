// Helpers for Offshoot's own packages. Not public: any release may change them.
export { requireReadableStore } from "./collect/collect.ts";
export { pin, unpin } from "./collect/pins.ts";
export { runCommand } from "./command.ts";
export { CheckpointExchange, type ProjectFacts, readAuthor } from "./exchange.ts";
export { anyStatus, dropGitRedirects, GIT, NO_FILE, runGit, runUsersGit } from "./git.ts";
export { withoutCredentials } from "./git-facts.ts";
export { Lease } from "./lease.ts";
export { mergeConflict } from "./merge/merge.ts";
export { otherBranchError } from "./operations/carry-out.ts";
export type { OperationRecord } from "./operations/journal.ts";
export { OperationStore } from "./operations/operation-store.ts";
export { UndoChains } from "./operations/undo-chain.ts";
export { endGroup, endMarkedProcesses } from "./processes.ts";
export { isGoingBack } from "./restore/restore.ts";
export { runLaunch } from "./sandbox.ts";
export { LEASE_MS, PASS_VARIABLE } from "./store/folder.ts";
export { carryThrough } from "./store/line-edits.ts";
export {
  type GitPath,
  givenPaths,
  isAmong,
  isReachable,
  onDisk,
  readable,
  splitPaths,
} from "./store/paths.ts";
export { blobId } from "./store/versions.ts";
export { MAX_TRACED_BYTES, type Text, textOf } from "./tracing/read-texts.ts";
export { type Commit, type Person, Repository } from "./tracing/repository.ts";
export { type ContentChange, SavedFiles } from "./tracing/saved-files.ts";
export { noteCheckEnd, noteCheckStart } from "./worktrees/checks.ts";
export type { ClearedWorktree } from "./worktrees/clear.ts";
export { holdWorktree } from "./worktrees/hold.ts";
export {
  claimWorktree,
  readWorktreeRecord,
  startOfWorktree,
  type WorktreeRecord,
  worktreeHolding,
  worktreesFolder,
} from "./worktrees/record.ts";
export { replayChanges } from "./worktrees/replay.ts";
export { asideFolder } from "./worktrees/shelf.ts";
export { noteSandboxed, sandboxedRootOf, withoutUntrustedPrograms } from "./worktrees/untrusted.ts";
