import { createPiEngine } from "@offshoot/engine-pi";
import { Experiments } from "@offshoot/experiments";
import { type GlobalOptions, openStore } from "./context.ts";

export function openExperiments(options: GlobalOptions & { trust?: boolean }): Experiments {
  return new Experiments({
    store: openStore(options),
    engine: createPiEngine({ trustProject: options.trust }),
  });
}
