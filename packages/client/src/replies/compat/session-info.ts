import * as z from "zod";
import { listedSessionSchema } from "../sessions.ts";

/** A listed session with pi-web's fields. As there, what a session lacks is absent and not null. */
export const sessionInfoSchema = listedSessionSchema.extend({
  name: z.string().optional(),
  parentSessionId: z.string().optional(),
  relation: z.object({ kind: z.literal("fork"), originSessionId: z.string() }).optional(),
  transient: z.boolean(),
  projectRoot: z.string(),
  projectKey: z.string(),
});

export type WireSessionInfo = z.infer<typeof sessionInfoSchema>;
