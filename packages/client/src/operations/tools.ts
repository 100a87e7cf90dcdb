import { toolNameSchema } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import { nothingSchema } from "../replies/plain.ts";
import type { Declarations } from "./declare.ts";
import { ofSession, option } from "./fields.ts";

/** Which tools a session's agent has. The names and shapes are pi-web's, and `readOnly` is ours. */
export const TOOLS = {
  set_tools: {
    summary: "Make the session read-only, limit it to named tools, or give it the usual ones again",
    ordering: "queued",
    input: ofSession
      .extend({ toolNames: z.array(toolNameSchema).nullish(), readOnly: option })
      // A misspelt field must not read as a wish for every tool.
      .refine(
        ({ toolNames, readOnly }) => (toolNames === undefined) !== (readOnly === undefined),
        "Give either toolNames or readOnly",
      ),
    output: nothingSchema,
    readOnly: false,
  },
  get_tools: {
    summary: "The tools that pi has in this session, and whether the model is offered each",
    ordering: "queued",
    input: ofSession,
    output: z.array(z.object({ name: z.string(), description: z.string(), active: z.boolean() })),
    readOnly: true,
  },
} satisfies Declarations;
