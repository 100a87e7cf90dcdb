// The `agents` in the user's own settings. A project's settings cannot name a program to run.
import { join } from "node:path";
import { expandHome } from "@offshoot/disk";
import { readSettings } from "@offshoot/session-files/internal";
import { validate } from "@offshoot/session-format/internal/shared";
import * as z from "zod";

const programSchema = z.strictObject({
  command: z.string().min(1).transform(expandHome),
  args: z.array(z.string()).optional(),
});

const agentSchema = programSchema.extend({
  title: z.string().min(1).optional(),
  /** Added to the environment. */
  env: z.record(z.string(), z.string()).optional(),
  sandbox: z
    .strictObject({
      allowedHosts: z.array(z.string()),
      readable: z.array(z.string().transform(expandHome)),
      variables: z.array(z.string()),
    })
    .partial()
    .optional(),
});

const nameSchema = z
  .string()
  .regex(/^\w[\w.-]*$/, "An agent's name has only letters, digits, dots and dashes")
  .refine((name) => name !== "pi", "pi is built in");

const agentsSchema = z
  .object({ claude: programSchema.optional(), codex: programSchema.optional() })
  .catchall(agentSchema);

type AgentSettings = z.infer<typeof agentsSchema>;

export function readAgents(home: string): AgentSettings {
  const problem = `The agents in ${join(home, "settings.json")} cannot be used.`;
  const { agents = {} } = readSettings(home);
  validate(z.record(nameSchema, z.unknown()), agents, problem);
  return validate(agentsSchema, agents, problem);
}
