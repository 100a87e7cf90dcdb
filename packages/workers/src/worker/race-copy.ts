// A race's start on a worker: a store and a repository of its own, which touch nothing of the worker's.
import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { makePrivateFolder } from "@offshoot/disk";
import { type Fork, filesOf, type Lab, type Start, type Task } from "@offshoot/experiments/internal";
import type { Engine } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { SessionStore } from "@offshoot/session-manager";
import { type Parcel, Parcels, projectOf } from "@offshoot/sharing/internal";
import { dropGitRedirects, GIT } from "@offshoot/workspace/internal";
import type { Postings } from "../database/postings.ts";

export interface RaceCopy {
  lab: Lab;
  start: Start;
  task: Task;
  /** Packs what an attempt has added, and removes its folder. */
  takeResult(fork: Fork): Promise<Parcel>;
}

export function storeIn(folder: string): SessionStore {
  return new SessionStore({ home: join(folder, "home"), sessionDir: join(folder, "sessions"), cwd: folder });
}

export async function removeFolder(folder: string): Promise<void> {
  // What is left is tried again when the next worker starts here.
  await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
}

export async function copyRace(
  postings: Postings,
  race: string,
  folder: string,
  engine: Engine,
): Promise<RaceCopy> {
  const posted = await postings.find(race);
  if (!posted) throw new OffshootError("NOT_FOUND", "The race has been removed from the database.");
  const parcel = await postings.parcel(race, posted);

  const [root, store] = [join(folder, "project"), storeIn(folder)];
  await removeFolder(folder);
  makePrivateFolder(root);
  const env = dropGitRedirects({ ...process.env });
  await promisify(execFile)(GIT, ["init", "--quiet", "--template=", "--object-format=sha1"], {
    cwd: root,
    env,
  });
  const parcels = new Parcels(store, await projectOf(store, root), join(folder, "parcels"));
  const { file, head } = await parcels.unpackFirst(parcel);

  const parent = store.open(file);
  const { snapshot } = OWN_ENTRIES.checkpoint.read(parent.getLeafEntry()) ?? {};
  if (!snapshot) throw new OffshootError("NO_CHECKPOINT", "The race came without its starting files.");
  const lab = { store, engine };
  return {
    lab,
    task: posted.task,
    start: {
      parent: { sessionId: parent.getSessionId(), file },
      leafId: parent.getLeafId(),
      snapshot: { ...snapshot, head, branch: undefined, elsewhere: undefined },
    },
    async takeResult(fork) {
      const session = store.open(fork.file);
      const worktree = filesOf(lab, session).checkpoints.worktreeOf(fork.cwd);
      const result = await parcels.packSequel(session, posted);
      if (worktree) await removeFolder(worktree);
      return result;
    },
  };
}
