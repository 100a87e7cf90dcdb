import { queryOptions } from "@tanstack/react-query";
import { interop } from "../data/api.ts";

export const TOOLS: Record<string, string> = { "claude-code": "Claude Code", codex: "Codex", pi: "pi" };

export const importSourcesQuery = queryOptions({
  queryKey: ["import sources"],
  queryFn: interop.findImports,
  gcTime: 0,
});
