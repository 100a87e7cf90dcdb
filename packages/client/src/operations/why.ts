import * as z from "zod";
import { whyProgressSchema, whySchema } from "../replies/why.ts";
import type { Declarations } from "./declare.ts";
import { text } from "./fields.ts";

export const WHY = {
  why: {
    summary:
      "Why code is as it is: the prompts behind a line, a file or a commit, from any past session. Give a turn's sessionId and entryId to read_turn",
    route: "POST /api/why",
    input: z.object({
      cwd: text,
      target: z.string().min(1).max(4096).describe("FILE:LINE, FILE, or a commit such as HEAD"),
    }),
    output: whySchema,
    progress: whyProgressSchema,
    readOnly: true,
    forAgents: true,
  },
} satisfies Declarations;
