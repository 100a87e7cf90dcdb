import { isAbsolute } from "node:path";
import { expandHome } from "@offshoot/disk";
import { validate } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import { hostSchema } from "./hosts.ts";

/** What a user lets into every sandbox. */
export const allowancesSchema = z.strictObject({
  /** As `example.com`, `*.example.com` or `localhost:5432`. */
  allowedHosts: z.array(hostSchema).optional(),
  /** Files and folders that would otherwise be hidden. */
  readable: z
    .array(z.string().transform(expandHome).refine(isAbsolute, "A path must begin with / or ~"))
    .optional(),
  /** The names of more environment variables to pass on. */
  variables: z.array(z.string()).optional(),
});

export type Allowances = z.infer<typeof allowancesSchema>;

export interface SandboxOptions extends Allowances {
  /** Offshoot's home folder, which holds the worktree and the scratch space. The rest of it is hidden. */
  home: string;
  /** More files and folders to hide, whatever `readable` says. */
  hidden?: readonly string[];
  /** Added to the environment of all that runs inside. */
  env?: Record<string, string>;
}

export function requireValid({ allowedHosts, readable, variables }: SandboxOptions): void {
  validate(allowancesSchema, { allowedHosts, readable, variables }, "The sandbox cannot allow that.");
}
