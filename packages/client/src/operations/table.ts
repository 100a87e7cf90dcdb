import type * as z from "zod";
import { BRANCHING } from "./branching.ts";
import { COMMITS } from "./commits.ts";
import { PI } from "./compat/pi.ts";
import { PI_WEB } from "./compat/pi-web.ts";
import type { Ordering } from "./declare.ts";
import { EXPERIMENTS } from "./experiments.ts";
import { FILES } from "./files.ts";
import { HISTORY } from "./history.ts";
import { HOOKS } from "./hooks.ts";
import { INBOX } from "./inbox.ts";
import { INTEROP } from "./interop.ts";
import { MACHINE } from "./machine.ts";
import { RECALL } from "./recall.ts";
import { RESTORING } from "./restoring.ts";
import { SESSIONS } from "./sessions.ts";
import { SET_UP } from "./set-up.ts";
import { SHARING } from "./sharing.ts";
import { TOOLS } from "./tools.ts";
import { TRANSCRIPTS } from "./transcripts.ts";
import { TURNS } from "./turns.ts";
import { WHY } from "./why.ts";

/** Every operation, by its name. */
export const DECLARATIONS = {
  ...SESSIONS,
  ...TRANSCRIPTS,
  ...TURNS,
  ...TOOLS,
  ...BRANCHING,
  ...RESTORING,
  ...FILES,
  ...RECALL,
  ...HISTORY,
  ...COMMITS,
  ...EXPERIMENTS,
  ...WHY,
  ...HOOKS,
  ...INBOX,
  ...INTEROP,
  ...SHARING,
  ...MACHINE,
  ...SET_UP,
  ...PI,
  ...PI_WEB,
};

type Table = typeof DECLARATIONS;

export type OperationName = keyof Table;
export type InputOf<Name extends OperationName> = z.input<Table[Name]["input"]>;
export type OutputOf<Name extends OperationName> = z.output<Table[Name]["output"]>;
export type ProgressOf<Name extends OperationName> = Table[Name] extends { progress: infer Progress }
  ? z.output<Progress>
  : never;

/** The operations on a live session, which are also called commands. */
export type CommandType = {
  [Name in OperationName]: Table[Name] extends { ordering: Ordering } ? Name : never;
}[OperationName];

/** A command's input, without the session that it is sent to. */
export type FieldsOf<Type extends CommandType> = Omit<z.output<Table[Type]["input"]>, "sessionId">;

/** A command as it is sent. `cmd` is another name for `type`. */
export type CommandRequest<Type extends CommandType = CommandType> = {
  [Each in Type]: ({ type: Each } | { cmd: Each }) & FieldsOf<Each>;
}[Type];
