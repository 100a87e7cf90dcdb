import { statSync } from "node:fs";
import { bestEffort, settledStampOf } from "@offshoot/disk";
import { isVisible } from "@offshoot/session-format";
import { NO_ROW, requireRow } from "@offshoot/session-format/internal";
import { SessionFile } from "../file/session-file.ts";
import { loadCursor, readSavedCursor } from "../saved-cursor.ts";
import { inheritedRows } from "./lineage.ts";
import type { ListedSession } from "./listing.ts";
import { findSteps, type Step, type Steps } from "./steps.ts";
import { cacheSteps, type KnownSteps, loadSteps, type Whereabouts } from "./steps-cache.ts";

interface Opened {
  file: SessionFile;
  found?: Steps;
}

/** The steps of a family's members. A file is read only if it has changed, or is asked about a new entry. */
export class FamilySteps {
  readonly #home: string;
  readonly #rootPath: string;
  readonly #members: Map<string | null, ListedSession>;
  readonly #cached: Map<string, KnownSteps>;
  readonly #known = new Map<string, KnownSteps>();
  /** Members come depth first, so one file for each depth is all that is ever wanted again. */
  readonly #opened: Opened[] = [];

  constructor(members: readonly ListedSession[], home: string) {
    this.#home = home;
    this.#rootPath = members[0]?.path ?? "";
    this.#members = new Map(members.map((member) => [member.path, member]));
    this.#cached = loadSteps(home, this.#rootPath);
  }

  of(member: ListedSession): Step[] {
    return this.#knownOf(member).steps;
  }

  /** Undefined if the entry comes before any message, or no ancestor has it any longer. */
  originOf(
    member: ListedSession,
    entryId: string,
  ): { entryId: string; path: string; stepId: string } | undefined {
    let sought: string | undefined = entryId;
    for (let ancestor = this.#parentOf(member); ancestor && sought; ancestor = this.#parentOf(ancestor)) {
      const { stepId, inheritedId } = this.#whereIs(ancestor, sought);
      if (stepId !== undefined) return { entryId, path: ancestor.path, stepId };
      sought = inheritedId;
    }
    return undefined;
  }

  save(): void {
    if (this.#opened.length > 0) cacheSteps(this.#home, this.#rootPath, this.#known);
  }

  #knownOf(member: ListedSession): KnownSteps {
    const { id, path, parentPath, forkPoint, usage } = member;
    let known = this.#known.get(path);
    if (known) return known;
    const stamp = bestEffort(() => settledStampOf(statSync(path)));
    const state = JSON.stringify([
      stamp,
      parentPath,
      forkPoint,
      usage.inherited,
      readSavedCursor(this.#home, id),
    ]);
    known = this.#cached.get(path);
    if (!stamp || known?.state !== state) known = { state, steps: this.#find(member).steps, entries: [] };
    this.#known.set(path, known);
    return known;
  }

  #whereIs(member: ListedSession, entryId: string): Whereabouts {
    const { entries } = this.#knownOf(member);
    const known = entries.find((entry) => entry.entryId === entryId);
    if (known) return known;
    const { table } = this.#open(member).file;
    let row = table.find(entryId);
    while (row !== NO_ROW && (!isVisible(table.kind(row)) || table.kind(row) === "customMessage"))
      row = table.parent(row);
    const stepId = this.#find(member).stepOf(row)?.id;
    const found =
      stepId === undefined ? { entryId, inheritedId: table.idOrNull(row) ?? undefined } : { entryId, stepId };
    entries.push(found);
    return found;
  }

  #find(member: ListedSession): Steps {
    const opened = this.#open(member);
    const { file } = opened;
    const parent = this.#parentOf(member);
    opened.found ??= findSteps(
      file,
      parent ? inheritedRows(file.index, this.#open(parent).file.index) : [],
      requireRow(file.table, loadCursor(file)),
      parent && member.forkPoint ? file.table.find(member.forkPoint.entryId) : NO_ROW,
    );
    return opened.found;
  }

  #open({ path, depth }: ListedSession): Opened {
    const last = this.#opened[depth];
    const opened = last?.file.path === path ? last : { file: new SessionFile(path, this.#home) };
    this.#opened[depth] = opened;
    return opened;
  }

  #parentOf({ parentPath }: ListedSession): ListedSession | undefined {
    return this.#members.get(parentPath);
  }
}
