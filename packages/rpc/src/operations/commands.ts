import type { CommandType } from "@offshoot/client";
import { branching } from "./branching.ts";
import { pi } from "./compat/pi.ts";
import type { LiveOperation } from "./live.ts";
import { restoring } from "./restoring.ts";
import { tools } from "./tools.ts";
import { turns } from "./turns.ts";

/** The operations on a live session. */
export const COMMANDS: Record<CommandType, LiveOperation> = {
  ...turns,
  ...tools,
  ...branching,
  ...restoring,
  ...pi,
};
