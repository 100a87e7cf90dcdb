import { addTo } from "../collections.ts";
import type { IndexFile } from "../indexing/index-file.ts";
import type { FileRecord, Step } from "../indexing/steps.ts";
import type { ProjectSession } from "../project.ts";

export interface PlacedStep extends Step {
  /** The session that ran it, and not a fork that inherited it. */
  session: ProjectSession;
  /** Names its working folder, apart from those of the same path on other machines. */
  folder: string;
  changes: Change[];
}

/** What one step did to one file. */
export interface Change extends FileRecord {
  step: PlacedStep;
}

/** Whether a change is known from checkpoints, and not only from tool calls. */
export const isRecorded = ({ step }: Change): boolean => step.trees !== undefined;

/** All that the project's turns and merges did, each once however many forks share it. Lists are oldest first. */
export class History {
  readonly #byPath = new Map<string, Change[]>();
  readonly #byFolder = new Map<string, PlacedStep[]>();
  #byFingerprint: Map<number, Change[]> | undefined;

  constructor(index: IndexFile, sessions: readonly ProjectSession[]) {
    const steps = new Map<string, PlacedStep>();
    const recorded = new Set<string>();
    for (const session of sessions)
      for (const step of index.sessions.get(session.path)?.steps ?? []) {
        const name = `${step.identity} ${step.trees?.difference}`;
        if (step.trees) recorded.add(step.identity);
        const folder = step.sharedBy === undefined ? step.root : `${step.root}\n${step.sharedBy}`;
        if (!steps.has(name)) steps.set(name, Object.assign({ session, folder, changes: [] }, step));
      }

    for (const step of [...steps.values()].sort((a, b) => a.start - b.start)) {
      // A fork that was cut inside a turn has the turn's calls, and not its last checkpoint.
      if (!step.trees && recorded.has(step.identity)) continue;
      const files = step.edited ?? index.differences.get(step.trees?.difference ?? "") ?? [];
      step.changes = files.map(({ path, from, to, added }) => ({ path, from, to, added, step }));
      for (const change of step.changes) addTo(this.#byPath, change.path, change);
      if (step.trees) addTo(this.#byFolder, step.folder, step);
    }
  }

  changesTo(path: string): readonly Change[] {
    return this.#byPath.get(path) ?? [];
  }

  /** The steps in a folder that have checkpoints. */
  stepsIn(folder: string): readonly PlacedStep[] {
    return this.#byFolder.get(folder) ?? [];
  }

  /** The changes that added a line, in no order. */
  changesAdding(fingerprint: number): readonly Change[] {
    if (!this.#byFingerprint) {
      this.#byFingerprint = new Map();
      for (const changes of this.#byPath.values())
        for (const change of changes)
          for (const added of change.added) addTo(this.#byFingerprint, added, change);
    }
    return this.#byFingerprint.get(fingerprint) ?? [];
  }
}
