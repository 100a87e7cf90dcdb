import { imageContentSchema, OffshootError, positionSchema, selectionSchema } from "@offshoot/session-format";
import * as z from "zod";
import { parseWith } from "../parse.ts";

const entryId = z.string();
const queueMode = z.object({ mode: z.enum(["all", "one-at-a-time"]) });
const toggle = z.object({ enabled: z.boolean() });
const nothing = z.object({});
const placement = {
  expectedLeafId: entryId.nullable().optional(),
  from: z.object({ entryId, position: positionSchema }).optional(),
};
const restoring = {
  dryRun: z.boolean().optional(),
  force: z.boolean().optional(),
  expectedPlanId: z.string().optional(),
  patches: z.boolean().optional(),
  acrossBranches: z.boolean().optional(),
};
const message = z.object({
  message: z.string(),
  images: z.array(imageContentSchema).optional(),
  selections: z.array(selectionSchema).optional(),
  driver: z.string().optional(),
});

/** The fields of each command, by its `type`. Names and meanings are pi's wherever pi has the command. */
export const COMMAND_SCHEMAS = {
  prompt: message.extend({
    streamingBehavior: z.enum(["steer", "followUp"]).optional(),
    model: z.string().optional(),
    thinkingLevel: z.string().optional(),
    /** Comes back in `prompt_done`, with the reply's text, so that a client can tell its own turn from another's. */
    requestId: z.string().max(200).optional(),
    ...placement,
  }),
  steer: message,
  follow_up: message,
  abort: nothing,
  abort_retry: nothing,
  clear_queue: nothing,
  take_back_queue: nothing,
  bash: z.object({
    command: z.string().min(1),
    excludeFromContext: z.boolean().optional(),
    // The request's own id, which its updates repeat.
    id: z.union([z.string(), z.number()]).optional().catch(undefined),
    ...placement,
  }),
  abort_bash: nothing,
  compact: z.object({ customInstructions: z.string().optional(), ...placement }),
  extension_ui_response: z.object({
    id: z.string(),
    value: z.string().optional(),
    confirmed: z.boolean().optional(),
    cancelled: z.boolean().optional(),
  }),

  fork: z.object({
    entryId: entryId.optional(),
    position: positionSchema.optional(),
    name: z.string().optional(),
    cwd: z.string().optional(),
    worktree: z.boolean().optional(),
  }),
  fork_branch: z.object({ entryId, name: z.string().optional() }),
  clone: z.object({ leafId: entryId.optional(), static: z.boolean().optional() }),
  navigate_tree: z.object({
    targetId: entryId,
    position: positionSchema.optional(),
    summarize: z.boolean().optional(),
    customInstructions: z.string().optional(),
  }),
  restore: z.object({
    entryId,
    position: positionSchema.optional(),
    include: z.array(z.string()).optional(),
    unfinished: z.boolean().optional(),
    ...restoring,
  }),
  undo_restore: z.object(restoring),
  set_session_name: z.object({ name: z.string() }),
  set_label: z.object({ entryId, label: z.string().nullish() }),

  set_model: z.object({ provider: z.string(), modelId: z.string() }),
  cycle_model: nothing,
  set_thinking_level: z.object({ level: z.string() }),
  cycle_thinking_level: nothing,
  set_steering_mode: queueMode,
  set_follow_up_mode: queueMode,
  set_auto_compaction: toggle,
  set_auto_retry: toggle,

  get_state: nothing,
  get_available_models: nothing,
  get_available_thinking_levels: nothing,
  get_commands: nothing,
  get_messages: nothing,
  get_entries: z.object({ since: entryId.optional() }),
  get_tree: nothing,
  get_fork_messages: nothing,
  get_last_assistant_text: nothing,
  get_session_stats: nothing,
};

export type CommandType = keyof typeof COMMAND_SCHEMAS;
export type FieldsOf<Type extends CommandType> = z.infer<(typeof COMMAND_SCHEMAS)[Type]>;
export type Command<Type extends CommandType = CommandType> = {
  [Each in Type]: { type: Each; fields: FieldsOf<Each> };
}[Type];

/** A command as it is sent. `cmd` is another name for `type`. */
export type CommandRequest<Type extends CommandType = CommandType> = {
  [Each in Type]: ({ type: Each } | { cmd: Each }) &
    (string extends keyof FieldsOf<Each> ? unknown : FieldsOf<Each>);
}[Type];

const envelopeSchema = z.object({ type: z.string().optional(), cmd: z.string().optional() });

export function parseCommand(request: unknown): Command {
  const { cmd, type = cmd } = parseWith(envelopeSchema, request, "command");
  if (cmd !== undefined && cmd !== type)
    throw new OffshootError("INVALID_ARGUMENT", "The command's `type` and `cmd` differ. Give one.");
  if (!isCommandType(type)) {
    const detail = Object.keys(COMMAND_SCHEMAS).join(", ");
    throw new OffshootError("INVALID_ARGUMENT", `Unsupported command: ${type}`, { detail });
  }
  // The compiler cannot see that the schema chosen by `type` gives the fields of that type.
  return { type, fields: parseWith<object>(COMMAND_SCHEMAS[type], request, `${type} command`) } as Command;
}

function isCommandType(type: string | undefined): type is CommandType {
  return type !== undefined && Object.hasOwn(COMMAND_SCHEMAS, type);
}
