import * as z from "zod";
import { inboxItemSchema } from "../replies/inbox.ts";
import type { Declarations } from "./declare.ts";
import { noInput } from "./fields.ts";

/** What needs the user. */
export const INBOX = {
  get_inbox: {
    summary:
      "The turns and races, in any program, that are running, wait for an answer, or ended in the last day",
    route: "GET /api/inbox",
    input: noInput,
    output: z.object({ items: z.array(inboxItemSchema) }),
    readOnly: true,
  },
} satisfies Declarations;
