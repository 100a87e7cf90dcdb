import { SessionRegistry, SessionService } from "@offshoot/rpc/internal";
import type { Engine } from "@offshoot/runtime";
import { type GlobalOptions, openStore } from "./context.ts";

/** What the server runs its operations on, for the length of one command. */
export function openService(
  options: GlobalOptions,
  engine?: Engine,
  hooks?: SessionService["hooks"],
): SessionService {
  return new SessionService({
    store: openStore(options),
    registry: new SessionRegistry({ idleMs: Number.POSITIVE_INFINITY }),
    engine,
    hooks,
    answersDialogs: false,
  });
}
