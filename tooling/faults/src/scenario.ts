import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";

/** All that a trial may change. It is put back before each. */
export interface World {
  root: string;
  project: string;
  store: SessionStore;
}

export interface Scenario {
  prepare(world: World): Promise<void> | void;
  /** Runs in the process that goes wrong, and then again as the next command. It tells `acknowledge` what it was promised. */
  act(world: World, acknowledge: (what: string) => void): Promise<void> | void;
  /** Throws if anything was lost. `isDone` once `act` has run to its end. */
  verify(world: World, acknowledged: readonly string[], isDone: boolean): Promise<void> | void;
  /** The other way out: undoes whatever `act` had done, and throws unless all is then as it was prepared. */
  takeBack?(world: World): Promise<void>;
}

export function worldAt(root: string): World {
  const project = join(root, "project");
  return {
    root,
    project,
    store: new SessionStore({ agentDir: join(root, "agent"), home: join(root, "home"), cwd: project }),
  };
}
