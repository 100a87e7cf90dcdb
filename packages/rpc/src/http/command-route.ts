import { ofSession } from "@offshoot/client/internal";
import * as z from "zod";
import { COMMANDS } from "../operations/commands.ts";
import { perform } from "../operations/perform.ts";
import { operationFor } from "../operations/table.ts";
import type { Route } from "./route.ts";

const commands = Object.values(COMMANDS);

/** pi-web's one route for all commands, with its wrapping of their replies. */
export const COMMAND_ROUTE: Route = {
  name: "run_command",
  method: "POST",
  path: "/api/agent/:id",
  summary: "Run the command that `type` or `cmd` names; `data` is the reply that its own route gives",
  input: ofSession,
  body: z.union(
    commands.map(({ name, input }) => {
      const { sessionId: _inPath, ...fields } = input.shape;
      return z.object({ type: z.literal(name), ...fields });
    }),
  ),
  output: z.looseObject({
    success: z.literal(true),
    data: z.union([...new Set(commands.map(({ output }) => output))]),
  }),
  async handle({ given }, service) {
    const command = operationFor(given, commands);
    const data = await perform(service, command, given);
    return {
      success: true,
      ...(command.ordering === "switching" && Object(data)),
      data: command.name === "prompt" ? null : (data ?? null),
    };
  },
};
