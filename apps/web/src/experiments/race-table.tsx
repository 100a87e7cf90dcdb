import "./race-table.css";
import type { RaceStatus } from "@offshoot/client";
import type { ReactNode } from "react";
import { agentTitle, useAgents } from "../data/agents.ts";
import { Run } from "./race-run.tsx";

const COLUMNS = ["Rank", "Run", "Result", "Changes", "Last words", "Cost", "Actions"];

interface RaceTableProps {
  race: RaceStatus;
  /** The sessions of up to two runs, to compare. */
  picked: string[];
  onPick(picked: string[]): void;
}

export function RaceTable({ race, picked, onPick }: RaceTableProps): ReactNode {
  const agents = useAgents();
  // Rows keep their places while they change, so that nothing moves from under the pointer.
  const runs = race.state === "running" ? race.runs.toSorted((a, b) => a.number - b.number) : race.runs;
  return (
    <div className="runs">
      <table aria-label="Runs">
        <thead>
          <tr>
            {COLUMNS.map((name) => (
              <th key={name} scope="col">
                <span className={name === "Actions" ? "visually-hidden" : undefined}>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        {runs.map((run) => {
          const id = run.sessionId ?? "";
          return (
            <Run
              key={run.number}
              race={race}
              run={run}
              agent={race.permissions ? agentTitle(agents, run.agent) : undefined}
              isPicked={picked.includes(id)}
              onPick={(isPicked) =>
                onPick(isPicked ? [...picked.slice(-1), id] : picked.filter((each) => each !== id))
              }
            />
          );
        })}
      </table>
    </div>
  );
}
