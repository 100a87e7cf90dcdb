import * as z from "zod";
import type { Route } from "./route.ts";

const errorSchema = z.object({ error: z.string(), code: z.string(), detail: z.string().optional() });

const asJson = (schema: z.ZodType): object => ({ "application/json": { schema: jsonSchemaOf(schema) } });

export function openApiDocument(routes: readonly Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const { method, path, summary, query, body, streams } of routes) {
    const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: "path",
      required: true,
      schema: { type: "string" },
    }));
    const inQuery = Object.entries(query?.shape ?? {}).map(([name, schema]) => ({
      name,
      in: "query",
      required: !z.safeParse(schema, undefined).success,
      schema: jsonSchemaOf(schema),
    }));
    const template = path.replace(/:(\w+)/g, "{$1}");
    paths[template] ??= {};
    paths[template][method] = {
      summary,
      parameters: [...inPath, ...inQuery],
      ...(body && { requestBody: { required: true, content: asJson(body) } }),
      responses: {
        200: {
          description: "Done",
          content: streams
            ? { "text/event-stream": {} }
            : { "application/json": { schema: { type: "object" } } },
        },
        default: { $ref: "#/components/responses/Error" },
      },
    };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Offshoot", version: "1" },
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: { Error: { description: "Refused or failed", content: asJson(errorSchema) } },
    },
  };
}

function jsonSchemaOf(schema: z.core.$ZodType): object {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, { io: "input" });
  return json;
}
