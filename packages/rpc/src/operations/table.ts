import type { OperationName } from "@offshoot/client";
import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import { parseWith } from "../parse.ts";
import { COMMANDS } from "./commands.ts";
import { commits } from "./commits.ts";
import { piWeb } from "./compat/pi-web.ts";
import { experiments } from "./experiments.ts";
import { files } from "./files.ts";
import { history } from "./history.ts";
import { hooks } from "./hooks.ts";
import { inbox } from "./inbox.ts";
import { interop } from "./interop.ts";
import { machine } from "./machine.ts";
import type { AnyOperation } from "./perform.ts";
import { recall } from "./recall.ts";
import { sessions } from "./sessions.ts";
import { setUp } from "./set-up.ts";
import { sharing } from "./sharing.ts";
import { transcripts } from "./transcripts.ts";
import { origins } from "./why.ts";

const TABLE: Record<OperationName, AnyOperation> = {
  ...sessions,
  ...transcripts,
  ...files,
  ...recall,
  ...history,
  ...commits,
  ...experiments,
  ...origins,
  ...hooks,
  ...inbox,
  ...interop,
  ...sharing,
  ...machine,
  ...setUp,
  ...COMMANDS,
  ...piWeb,
};

export const OPERATIONS: readonly AnyOperation[] = Object.values(TABLE);

const envelopeSchema = z.object({ type: z.string().optional(), cmd: z.string().optional() });

/** The operation that a request names as its `type`, or as its `cmd`. */
export function operationFor(request: unknown, among: readonly AnyOperation[]): AnyOperation {
  const { cmd, type = cmd } = parseWith(envelopeSchema, request, "command");
  if (cmd !== undefined && cmd !== type)
    throw new OffshootError("INVALID_ARGUMENT", "The command's `type` and `cmd` differ. Give one.");
  const operation = among.find(({ name }) => name === type);
  if (operation) return operation;
  const detail = among.map(({ name }) => name).join(", ");
  throw new OffshootError("INVALID_ARGUMENT", `Unsupported command: ${type}`, { detail });
}
