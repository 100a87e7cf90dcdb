/** The seven laws of the files, two that a product which did nothing would break, and one for rewinds. */
const LAWS = [
  "1 save before destroying",
  "2 never take the last copy",
  "3 never silent",
  "4 one project",
  "5 only one's own",
  "6 files do not depend on the folder",
  "7 the past stays put",
  "plain work is done",
  "a preview or a refusal changes nothing",
  "the conversation moves with the files",
] as const;

export type Law = (typeof LAWS)[number];

export class Breach extends Error {
  readonly law: Law;

  constructor(law: Law, message: string) {
    super(message);
    this.law = law;
  }
}

export class Counts extends Map<string, number> {
  add(name: string): void {
    this.set(name, (this.get(name) ?? 0) + 1);
  }

  get total(): number {
    return [...this.values()].reduce((sum, count) => sum + count, 0);
  }
}

/** What a run has done, so that one which proves nothing shows. */
export class Tally {
  readonly steps: Counts = new Counts();
  /** Edits and git commands, in turns or by hand. */
  readonly actions: Counts = new Counts();
  readonly changedFiles: Counts = new Counts();
  readonly refusals: Counts = new Counts();
  readonly kept: Counts = new Counts();
  readonly checks: Counts = new Counts(LAWS.map((law) => [law, 0]));
  readonly breaches: Counts = new Counts();

  /** Throws a `Breach` unless the law holds. */
  check(law: Law, holds: boolean, otherwise: string): void {
    this.checks.add(law);
    if (!holds) throw new Breach(law, otherwise);
  }

  toString(): string {
    const sections = {
      Steps: this.steps,
      "Edits and git commands": this.actions,
      "Operations that changed files": this.changedFiles,
      Refusals: this.refusals,
      "Paths kept and named": this.kept,
      Checks: this.checks,
      Breaches: this.breaches,
    };
    return Object.entries(sections)
      .flatMap(([title, counts]) => [
        `${title}: ${counts.total}`,
        ...[...counts.keys()].sort().map((name) => `${String(counts.get(name)).padStart(9)}  ${name}`),
      ])
      .join("\n");
  }
}
