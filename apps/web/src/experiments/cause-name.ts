import type { Cause } from "@offshoot/client";

export function causeName({ kind, turn }: Cause): string {
  return {
    turn: `Turn ${turn}`,
    shell: `Command after turn ${turn}`,
    merge: `Merge after turn ${turn}`,
    before: "There before the session",
    between: `Changed outside a turn, after turn ${turn}`,
    unknown: `No checkpoints, up to turn ${turn}`,
  }[kind];
}
