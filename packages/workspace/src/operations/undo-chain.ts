// An undo is an operation too, so each operation heads a chain: itself, its undo, the undo of that, and so on.
import type { OperationRecord } from "./journal.ts";

type Link = Pick<OperationRecord, "id" | "owner" | "merge" | "move" | "undoes" | "state">;

export class UndoChains<Record extends Link> {
  readonly #records: readonly Record[];
  readonly #byId: Map<string, Record>;
  readonly #undoOf = new Map<string, Record>();

  /** @param records Oldest first. */
  constructor(records: readonly Record[]) {
    this.#records = records;
    this.#byId = new Map(records.map((record) => [record.id, record]));
    for (const record of records)
      if (record.state === "finished") for (const id of record.undoes) this.#undoOf.set(id, record);
  }

  /** How many undos lead up to an operation: none for the head of a chain, and an even number for a redo. */
  depthOf(record: Record): number {
    const above = new Set<string>();
    let id = record.undoes.at(-1);
    for (; id !== undefined && !above.has(id); id = this.#byId.get(id)?.undoes.at(-1)) above.add(id);
    return above.size;
  }

  /** The first of an operation's chain. */
  headOf(record: Record): Record {
    return (
      this.#records.find((each) => each.undoes.length === 0 && this.#from(each).includes(record)) ?? record
    );
  }

  /** The last of an operation's chain. */
  endOf(record: Record): Record {
    return this.#from(record).at(-1) ?? record;
  }

  /** Whether it has not been undone, or has since been redone. */
  isInEffect(record: Record): boolean {
    return this.#from(record).length % 2 === 1;
  }

  /** The ends of the chains of the operations in effect that are no undos themselves, oldest first. */
  standing(isWanted: (record: Record) => boolean): Record[] {
    const heads = this.#records.filter((each) => each.undoes.length === 0 && isWanted(each));
    const ends = new Set(heads.flatMap((head) => (this.isInEffect(head) ? this.endOf(head) : [])));
    return this.#records.filter((each) => ends.has(each));
  }

  /** What must be taken back to undo an operation, oldest first: its chain's end, after any tries that were cut short. */
  toUndo(record: Record): Record[] {
    const end = this.endOf(record);
    const isSameRewind = ({ move, state }: Record): boolean =>
      state !== "finished" && move !== undefined && move.to === end.move?.to;
    const isTry = (other: Record): boolean =>
      (end.merge !== undefined || end.undoes.length > 0 || isSameRewind(other)) &&
      !this.#undoOf.has(other.id) &&
      other.owner === end.owner &&
      other.merge === end.merge &&
      other.undoes.join() === end.undoes.join();
    return [...this.#records.slice(0, this.#records.indexOf(end)).filter(isTry), end];
  }

  #from(record: Record): Record[] {
    const chain = new Set([record]);
    for (const link of chain) chain.add(this.#undoOf.get(link.id) ?? link);
    return [...chain];
  }
}
