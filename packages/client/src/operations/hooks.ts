import * as z from "zod";
import { hookAgentSchema, hooksStatusSchema } from "../replies/hooks.ts";
import type { Declarations } from "./declare.ts";

/** With no agent, every one that is found. */
const ofAgent = z.object({ agent: hookAgentSchema.optional() });

/** The hooks by which agents take checkpoints in their own terminals. */
export const HOOKS = {
  get_hooks: {
    summary: "Whether each agent's hooks are installed, and really fire",
    route: "GET /api/hooks",
    input: ofAgent,
    output: hooksStatusSchema,
    readOnly: true,
  },
  install_hooks: {
    summary: "Adds the hooks to the agents' settings, or mends them, and turns following on",
    route: "POST /api/hooks/install",
    input: ofAgent,
    output: hooksStatusSchema,
    readOnly: false,
  },
  remove_hooks: {
    summary: "Takes back all that installing the hooks did",
    route: "POST /api/hooks/remove",
    input: ofAgent,
    output: hooksStatusSchema,
    readOnly: false,
  },
} satisfies Declarations;
