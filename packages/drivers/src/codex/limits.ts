import * as z from "zod";
import type { CodexConnection } from "./connection.ts";

const SANDBOX_MODES = {
  readOnly: "read-only",
  workspaceWrite: "workspace-write",
  dangerFullAccess: "danger-full-access",
};

const usualSchema = z.object({
  approvalPolicy: z.unknown(),
  sandbox: z.object({ type: z.enum(["readOnly", "workspaceWrite", "dangerFullAccess"]) }),
});

/** What a thread may do. It remembers the permissions that it last had, and the user's settings of today come first. */
export async function threadLimits(
  connection: CodexConnection,
  cwd: string,
  isReadOnly: boolean | undefined,
): Promise<object> {
  const { approval_policy: approvalPolicy, sandbox_mode: sandbox, mcp_servers: servers } = connection.config;
  if (isReadOnly === undefined) return { approvalPolicy, sandbox };
  if (isReadOnly) {
    // An MCP server runs outside the sandbox.
    const off = Object.fromEntries(Object.keys(servers ?? {}).map((name) => [name, { enabled: false }]));
    return { approvalPolicy: "never", sandbox: "read-only", config: { mcp_servers: off } };
  }
  // Where the settings are silent the thread would stay read-only, so it gets what a new one would.
  const usual = usualSchema.parse(await connection.request("thread/start", { cwd, ephemeral: true }));
  return { approvalPolicy: usual.approvalPolicy, sandbox: SANDBOX_MODES[usual.sandbox.type] };
}
