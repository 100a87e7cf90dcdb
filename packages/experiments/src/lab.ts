import { type Engine, SessionFiles } from "@offshoot/runtime";
import { validate } from "@offshoot/session-format/internal/shared";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import type * as z from "zod";

/** What every experiment works with. */
export interface Lab {
  store: SessionStore;
  engine: Engine | undefined;
}

export function filesOf({ store }: Lab, session: SessionManager): SessionFiles {
  return new SessionFiles(session, store.options);
}

export function parseOptions<Value>(schema: z.ZodType<Value>, options: unknown): Value {
  return validate(schema, options, "The options are not valid.");
}
