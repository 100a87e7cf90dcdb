import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { type AnyOperation, describeError, perform } from "@offshoot/rpc/internal";
import * as z from "zod";
import { type Scope, sessionIn } from "./scope.ts";

/** About 6,000 tokens. A longer reply comes in parts. */
const REPLY_CHARACTERS = 24_000;
const SESSION_FIELDS = ["sessionId", "otherId"];
/** A model chooses no folder, and no command to run outside its own agent's rules. */
const WITHHELD = ["cwd", "setup"];
/** These are about the project's own files, so they need its folder even when every project may be read. */
const NEEDS_FOLDER = ["why"];

const sessionField = z.string().default(".").describe("A session's id; . is the latest one in this project");
const partField = z.int().min(1).default(1).describe("Which part of a reply that was too long for one");

/** Offers an operation as a tool, kept to the scope and with replies of a size that a model can take. */
export function addTool(server: McpServer, operation: AnyOperation, scope: Scope): void {
  const { name, summary, input, readOnly } = operation;
  const fields = Object.entries(input.shape).flatMap(([field, schema]) =>
    WITHHELD.includes(field) ? [] : [[field, SESSION_FIELDS.includes(field) ? sessionField : schema]],
  );
  // A later part is made by running the operation again, so only one that changes nothing can have them.
  const hasParts = readOnly && !("offset" in input.shape);
  const inputSchema = z.object({ ...Object.fromEntries(fields), ...(hasParts && { part: partField }) });
  const isOfOneProject = !scope.allProjects || NEEDS_FOLDER.includes(name);
  const annotations = { readOnlyHint: readOnly, openWorldHint: false };

  server.registerTool(
    name,
    { description: `${summary}.`, inputSchema, annotations },
    async (given, { mcpReq }) => {
      try {
        const { part = 1, ...request }: Record<string, unknown> = given;
        for (const field of SESSION_FIELDS)
          if (field in request) request[field] = sessionIn(scope, String(request[field]));
        // For an operation on a session, `cwd` is where a fork goes. For any other, it names the project.
        if (!("sessionId" in request) && isOfOneProject) request.cwd = scope.cwd;
        const reply = await perform(scope.service, operation, request, { signal: mcpReq.signal });
        return said(partOf(JSON.stringify(reply ?? { ok: true }), Number(part), hasParts));
      } catch (error) {
        return { ...said(partOf(JSON.stringify(describeError(error)), 1, false)), isError: true };
      }
    },
  );
}

function said(text: string): CallToolResult {
  return { content: [{ type: "text", text }] };
}

function partOf(json: string, part: number, hasParts: boolean): string {
  const count = Math.ceil(json.length / REPLY_CHARACTERS);
  if (count === 1 && part === 1) return json;
  const text = json.slice((part - 1) * REPLY_CHARACTERS, part * REPLY_CHARACTERS).toWellFormed();
  if (!hasParts) return `${text}\n[The rest of the reply is left out.]`;
  return `${text}\n[Part ${part} of ${count}.${part < count ? ` For the next, call again with part ${part + 1}.` : ""}]`;
}
