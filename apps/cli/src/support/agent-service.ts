import type { SessionService } from "@offshoot/rpc/internal";
import type { GlobalOptions } from "./context.ts";
import { openEngine } from "./engine.ts";
import { openService } from "./service.ts";

/** For a command that may need an agent, or ask what it trusts. */
export function openAgentService(options: GlobalOptions & { trust?: boolean }): SessionService {
  return openService(options, openEngine(options));
}
