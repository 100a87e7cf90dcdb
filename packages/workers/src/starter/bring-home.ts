// Makes a worker's result into a fork like those of a race on this machine.
import { bestEffort } from "@offshoot/disk";
import { type Fork, filesOf, type Lab, openParent, type Start } from "@offshoot/experiments/internal";
import { forkWithFiles } from "@offshoot/runtime";
import type { SessionEntry, Snapshot } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import type { Parcel, ParcelLabel, Parcels } from "@offshoot/sharing/internal";
import { noteSandboxed, replayChanges } from "@offshoot/workspace/internal";

interface Arrival {
  start: Start;
  name: string;
  first: ParcelLabel;
  result: Parcel;
}

/** No set-up command runs in the fork, since workers are there to spare this machine such work. */
export async function bringHome(
  lab: Lab,
  parcels: Parcels,
  { start, name, first, result }: Arrival,
): Promise<{ fork: Fork; warnings: string[] }> {
  const { sessionId, file, cwd, worktree } = await forkWithFiles(openParent(lab, start), {
    name,
    snapshot: start.snapshot,
    worktree: { command: "", advises: false },
    store: lab.store.options,
  });
  const warnings: string[] = [];
  try {
    // Whatever the worker did, its files get no more trust than a sandbox's.
    if (worktree) noteSandboxed(worktree.root);
    await parcels.unpackSequel(result, first, cwd, async (added) => {
      warnings.push(...added.warnings, ...(await replay(lab, file, added.entries)));
    });
  } catch (error) {
    bestEffort(() => lab.store.trash(file));
    throw error;
  }
  return { fork: { sessionId, file, cwd }, warnings };
}

/** Appends the entries, makes each turn's changes in the fork's folder, and takes the checkpoints there. Returns warnings. */
async function replay(lab: Lab, file: string, entries: readonly SessionEntry[]): Promise<string[]> {
  using fork = lab.store.open(file);
  const [{ checkpoints }, cwd] = [filesOf(lab, fork), fork.getCwd()];
  const passedOver: string[] = [];
  let here: Snapshot | undefined;
  let there: Snapshot | undefined;
  for (const entry of entries.filter(isOfTheTurn)) {
    const checkpoint = OWN_ENTRIES.checkpoint.read(entry);
    let own: object | undefined;
    if (checkpoint?.snapshot) {
      const { phase, changed, snapshot } = checkpoint;
      if (phase === "end" && there) {
        passedOver.push(...(await replayChanges(lab.store.home, cwd, there, snapshot)));
        here = undefined;
      }
      there = snapshot;
      here ??= await checkpoints.snapshot(cwd);
      own = OWN_ENTRIES.checkpoint.of({ phase, changed, snapshot: here });
    }
    fork.appendEntry({ ...entry, ...own, parentId: fork.getLeafId() });
  }
  return passedOver.length > 0 ? [`These changes could not be made here: ${passedOver.join(", ")}`] : [];
}

/** False for names, labels and notes of a move, which the fork here has its own of, and for merges, which no turn makes. */
function isOfTheTurn(entry: SessionEntry): boolean {
  const { moved, cursor, merge } = OWN_ENTRIES;
  return (
    !["session_info", "label"].includes(entry.type) && ![moved, cursor, merge].some(({ is }) => is(entry))
  );
}
