import { existsSync } from "node:fs";
import { Runtime } from "@offshoot/runtime";
import { SessionManager } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";
import * as z from "zod";
import { COMMAND_SCHEMAS, type CommandType, parseCommand } from "../commands/schemas.ts";
import { requireFolder } from "../parse.ts";
import type { ModelsReply, RunningSessions } from "../replies.ts";
import type { SessionService } from "../sessions/service.ts";
import { type LiveState, liveState, wireModel } from "../views/state.ts";
import { eventStream } from "./event-stream.ts";
import { type Route, route, type Server } from "./route.ts";

const MAKES_SESSION: readonly CommandType[] = ["fork", "fork_branch", "clone"];

/** For the OpenAPI document. Requests go through `parseCommand`, whose errors name the command. */
const commandBodySchema: z.ZodType = z.union(
  Object.entries(COMMAND_SCHEMAS).map(([type, fields]) =>
    z.object({ type: z.literal(type), ...fields.shape }),
  ),
);

const newSessionSchema = COMMAND_SCHEMAS.prompt
  .pick({ images: true, selections: true })
  .extend({
    cwd: z.string(),
    type: z.enum(["ensure_session", "prompt"]),
    message: z.string().optional(),
    provider: z.string().optional(),
    modelId: z.string().optional(),
    thinkingLevel: z.string().optional(),
    // Refused and not ignored: a caller who means to withhold tools must not get them all.
    toolNames: z.never("Choosing tools is not supported; use pi's defaultTools setting").optional(),
  })
  .refine(
    ({ provider, modelId }) => (provider === undefined) === (modelId === undefined),
    "provider and modelId must be provided together",
  );

export const AGENT_ROUTES: Route[] = [
  route(
    "post",
    "/api/agent/new",
    { summary: "Start a session in a folder", body: newSessionSchema },
    async ({ body, service }) => {
      const { cwd, type, message = "", images, selections, provider, modelId, thinkingLevel } = body;
      const id = service.create(cwd);
      try {
        if (service.engine) await service.execute(id, { type: "get_available_models", fields: {} });
        if (provider && modelId)
          await service.execute(id, { type: "set_model", fields: { provider, modelId } });
        if (thinkingLevel)
          await service.execute(id, { type: "set_thinking_level", fields: { level: thinkingLevel } });
        if (type === "prompt") await service.execute(id, { type, fields: { message, images, selections } });
      } catch (error) {
        await service.discardIfEmpty(id);
        throw error;
      }
      const { model = null, thinkingLevel: level = "off" } =
        service.registry.get(id)?.runtime?.getState() ?? {};
      return { success: true, sessionId: id, data: null, model, thinkingLevel: level };
    },
  ),

  route("get", "/api/agent/running", { summary: "The sessions that are busy" }, runningSessions),

  route("get", "/api/agent/:id", { summary: "The session's state, if it is loaded" }, ({ id, service }) =>
    runningState(service, id),
  ),

  {
    ...route(
      "post",
      "/api/agent/:id",
      { summary: "Run a command; `cmd` is another name for `type`", body: z.unknown() },
      async ({ id, body, service }) => {
        const command = parseCommand(body);
        const data = await service.execute(id, command);
        return {
          success: true,
          ...(MAKES_SESSION.includes(command.type) && Object(data)),
          data: command.type === "prompt" ? null : (data ?? null),
        };
      },
    ),
    body: commandBodySchema,
  },

  route(
    "post",
    "/api/agent/:id/lease",
    { summary: "Count the session's open event streams, which need no renewing" },
    ({ id, service }) => {
      service.pathOf(id);
      return { success: true, renewed: service.registry.channel(id).readerCount };
    },
  ),

  route(
    "get",
    "/api/agent/:id/events",
    { summary: "The session's events", streams: true },
    ({ id, service, headers }) => {
      service.pathOf(id);
      const isStreaming = service.registry.get(id)?.runtime?.activity === "turn";
      return eventStream(
        service.registry.channel(id),
        { type: "connected", sessionId: id, isStreaming },
        headers.get("last-event-id") ?? undefined,
      );
    },
  ),

  route(
    "get",
    "/api/models",
    { summary: "The models that are set up for a folder", query: z.object({ cwd: z.string() }) },
    async ({ query, service }): Promise<ModelsReply & Record<string, unknown>> => {
      // A worktree that has been freed is not brought back only to list models.
      const checkpoints = new CheckpointStore({ home: service.store.home });
      const freed = existsSync(query.cwd) ? undefined : checkpoints.worktreeOf(query.cwd);
      const cwd = freed ? ([checkpoints.originOf(freed)].find(existsSync) ?? service.store.home) : query.cwd;
      const runtime = await Runtime.load(SessionManager.inMemory(requireFolder(cwd)), {
        engine: service.engine,
      });
      try {
        const { models } = await runtime.getCapabilities();
        const { model, thinkingLevel } = runtime.getState();
        const keyed = <Value>(pick: (model: (typeof models)[number]) => Value): Record<string, Value> =>
          Object.fromEntries(models.map((each) => [`${each.provider}:${each.modelId}`, pick(each)]));
        return {
          models: keyed(({ name }) => name),
          modelList: models.flatMap((each) => wireModel(each) ?? []),
          defaultModel: model,
          defaultThinkingLevel: thinkingLevel,
          thinkingLevels: keyed(({ thinkingLevels }) => thinkingLevels),
          thinkingLevelMaps: {},
          thinkingLevelPins: {},
        };
      } finally {
        await runtime.shutdown();
      }
    },
  ),
];

export function runningSessions({ service, watcher }: Server): RunningSessions {
  return {
    sessionListVersion: watcher.version,
    runningSessionIds: service.registry.runningIds(),
    completionNotificationSuppressedSessionIds: [],
  };
}

/** As in pi-web, `running` here means loaded, not busy. */
export function runningState(service: SessionService, id: string): { running: boolean; state?: LiveState } {
  const runtime = service.registry.get(id)?.runtime;
  return runtime ? { running: true, state: liveState(runtime) } : { running: false };
}
