import { positionSchema } from "@offshoot/session-format";
import * as z from "zod";
import { restoredSchema } from "../replies/files.ts";
import { rewoundSchema } from "../replies/going-back.ts";
import type { Declarations } from "./declare.ts";
import { ofEntry, ofSession, option, planning } from "./fields.ts";

/** Putting a session's working files back. */
export const RESTORING = {
  restore: {
    summary: "Put the working files back as they were at a point",
    ordering: "queued",
    input: ofEntry.extend({
      position: positionSchema.optional(),
      include: z.array(z.string()).optional(),
      /** Only these files and folders. */
      paths: z.array(z.string()).optional(),
      unfinished: option,
      force: option,
      ...planning,
    }),
    output: restoredSchema,
    readOnly: false,
  },
  rewind: {
    summary: "Take back the conversation and the files to a point, as one operation",
    ordering: "queued",
    input: ofEntry.extend({
      position: positionSchema.optional(),
      include: z.array(z.string()).optional(),
      unfinished: option,
      force: option,
      ...planning,
    }),
    output: rewoundSchema,
    readOnly: false,
  },
  undo_restore: {
    summary: "Take back the session's last restore",
    ordering: "queued",
    input: ofSession.extend({ force: option, ...planning }),
    output: restoredSchema,
    readOnly: false,
  },
} satisfies Declarations;
