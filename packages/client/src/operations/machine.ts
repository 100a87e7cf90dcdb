import * as z from "zod";
import { agentInfoSchema } from "../replies/agent.ts";
import { folderSchema, serverInfoSchema } from "../replies/machine.ts";
import type { Declarations } from "./declare.ts";
import { noInput } from "./fields.ts";

/** The server, and the machine that it is on. */
export const MACHINE = {
  get_server: {
    summary: "What the server has to tell every page",
    route: "GET /api/server",
    input: noInput,
    output: serverInfoSchema,
    readOnly: true,
  },
  list_agents: {
    summary: "The agents that a prompt or a race can name, the default first; none is started",
    route: "GET /api/agents",
    input: noInput,
    output: z.object({ agents: z.array(agentInfoSchema) }),
    readOnly: true,
  },
  list_projects: {
    summary: "The server's folder, then those of sessions that are still there",
    route: "GET /api/projects",
    input: noInput,
    output: z.object({ folders: z.array(z.string()) }),
    readOnly: true,
  },
  list_folders: {
    summary: "The folders in a folder; ~ is the home folder",
    route: "GET /api/folders",
    input: z.object({ path: z.string() }),
    output: folderSchema,
    readOnly: true,
  },
} satisfies Declarations;
