import { createPiEngine } from "@offshoot/engine-pi";
import type { SessionService } from "@offshoot/rpc/internal";
import type { GlobalOptions } from "./context.ts";
import { openService } from "./service.ts";

/** For a command that may need an agent, or ask what it trusts. */
export function openAgentService(options: GlobalOptions & { trust?: boolean }): SessionService {
  return openService(options, createPiEngine({ trustProject: options.trust }));
}
