import { allAgents } from "@offshoot/drivers";
import { createPiEngine } from "@offshoot/engine-pi";
import type { Engine } from "@offshoot/runtime";

/** Every agent that can run a turn. pi is the default, as it needs no other program. */
export function openEngine({ trust }: { trust?: boolean } = {}): Engine {
  return allAgents({ first: [createPiEngine({ trustProject: trust })] });
}
