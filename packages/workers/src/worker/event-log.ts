import type { AttemptEvent } from "@offshoot/experiments/internal";
import type { Report } from "../database/claim.ts";

const MOST_WARNINGS = 50;

/** The events of one try. Since each gives totals, only the latest of a kind is kept, and the log stays small. */
export class EventLog {
  readonly #mask: (text: string) => string;
  readonly #latest = new Map<string, [revision: number, event: AttemptEvent]>();
  #revision = 0;
  #cost = 0;

  constructor(mask: (text: string) => string) {
    this.#mask = mask;
  }

  add(given: AttemptEvent): void {
    const event: AttemptEvent = JSON.parse(JSON.stringify(given), (_, value: unknown) =>
      typeof value === "string" ? this.#mask(value) : value,
    );
    if (event.type === "warned" && this.#latest.size > MOST_WARNINGS) return;
    if (event.type === "spent") this.#cost = event.cost;
    const kind = event.type === "warned" ? `warned ${event.warning}` : event.type;
    this.#latest.delete(kind);
    this.#latest.set(kind, [++this.#revision, event]);
  }

  /** @param sent The revision that the database is known to have. */
  report(sent = 0): Report {
    const events = sent === this.#revision ? undefined : [...this.#latest.values()];
    return { cost: this.#cost, revision: this.#revision, events };
  }
}
