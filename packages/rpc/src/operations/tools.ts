import { TOOLS } from "@offshoot/client/internal";
import { implementLive } from "./live.ts";

export const tools = implementLive(TOOLS, {
  set_tools: ({ toolNames, readOnly }, { runtime }) =>
    runtime.setTools(toolNames ?? (readOnly ? "read-only" : "usual")),
  get_tools: async (_, { runtime }) => (await runtime.getCapabilities()).tools ?? [],
});
