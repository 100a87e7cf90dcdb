import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { look, whileLocked } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { CLOCK_LAG_MS, slackOf } from "../store/file-times.ts";
import { LeftOut } from "../store/left-out.ts";
import { inProject, type Store } from "../store/open-store.ts";
import { hasSnapshot, takeSnapshot } from "../store/snapshot.ts";
import { branchName } from "./branch-name.ts";
import { equip } from "./equip/equip.ts";
import { chooseCheckout, fillWorktree, newSuffix } from "./fill.ts";
import { originOf, saveWorktreeRecord, type WorktreeRecord, worktreesFolder } from "./record.ts";
import { discardWorktree, sweepWorktrees } from "./remove.ts";
import { runSetUp, type SetUp } from "./set-up.ts";

export interface Worktree {
  root: string;
  /** The counterpart of the folder that the snapshot was taken for. */
  cwd: string;
  branch?: string;
  warnings: string[];
}

export interface WorktreeAdvice {
  /** False leaves out the warnings that say what the worktree lacks, and which command would install that. */
  advises?: boolean;
}

interface WorktreeRequest extends WorktreeAdvice {
  setUp: SetUp | undefined;
  scratch?: true;
  title?: string;
}

/** Makes a folder with a snapshot's files, and gives it to `claim`. It goes again if that throws, or if it is `scratch`. */
export async function makeWorktree<Result>(
  store: Store,
  source: Snapshot,
  { setUp, scratch, title, advises = true }: WorktreeRequest,
  claim: (worktree: Worktree) => Promise<Result>,
): Promise<Result> {
  const { objects } = store;
  if (!hasSnapshot(objects, source))
    throw new OffshootError("NO_CHECKPOINT", "The files of that checkpoint are not on this machine.");
  await sweepWorktrees(objects);
  const [origin, suffix] = [originOf(source.root), newSuffix()];
  const root = join(worktreesFolder(objects.home), `${basename(origin).slice(0, 40)}-${suffix}`);
  const warnings: string[] = [];
  const checkout = await chooseCheckout(source, branchName(title, suffix), warnings);
  const record: WorktreeRecord = { root, origin, ...checkout, scratch, source, setUp: setUp?.command };
  // The lock keeps it from being collected before anything refers to it.
  return whileLocked(`${root}.lock`, "alone", async () => {
    let isKept = false;
    try {
      saveWorktreeRecord(record);
      warnings.push(...(await fillWorktree(objects, root, checkout, source)));
      const run = setUp && (() => runSetUp(setUp, root, source.root));
      warnings.push(...(await equip(store, { root, source, setUp: run, advises, isScratch: scratch })));
      if (!scratch) saveWorktreeRecord({ ...record, ...(await asSetUp(store, root, source)) });
      const result = await claim({
        root,
        cwd: join(root, source.subfolder),
        branch: record.branch,
        warnings,
      });
      isKept = !scratch;
      return result;
    } finally {
      if (!isKept) await discardWorktree(objects, record);
      rmSync(`${root}.lock`, { force: true });
    }
  });
}

/** A worktree's files as its set-up has left them. If they cannot be saved, all that differs from `source` is work. */
export async function asSetUp(
  store: Store,
  root: string,
  source: Snapshot,
): Promise<Pick<WorktreeRecord, "base" | "ready">> {
  const base = await inProject(store, root, ({ folder, project }) =>
    takeSnapshot(folder, project, store.surveying),
  ).catch(() => undefined);
  const { tree, leftOut } = base ?? {
    tree: source.tree,
    leftOut: store.objects.write(new LeftOut().encode()),
  };
  // So that no left-out file of the set-up's seems to be younger than the time below.
  if (LeftOut.read(store.objects, leftOut).paths.size > 0)
    await setTimeout(slackOf(look(root)?.ctimeMs ?? 0) + CLOCK_LAG_MS);
  return { base, ready: { tree, leftOut, time: Date.now() } };
}
