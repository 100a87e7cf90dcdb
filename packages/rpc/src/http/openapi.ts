import { fieldOf, hasBody, REPLIES } from "@offshoot/client/internal";
import * as z from "zod";
import { LINES_TYPE } from "./operation-routes.ts";
import type { Route } from "./route.ts";

const errorSchema = z.object({ error: z.string(), code: z.string(), detail: z.string().optional() });

export function openApiDocument(routes: readonly Route[]): object {
  const components = new Components();
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const template = route.path.replace(/:(\w+)/g, "{$1}");
    paths[template] = { ...paths[template], [route.method.toLowerCase()]: describe(route, components) };
  }
  const failure = { "application/json": components.refer("error", errorSchema) };
  return {
    openapi: "3.1.0",
    info: { title: "Offshoot", version: "1" },
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: { Error: { description: "Refused or failed", content: failure } },
      schemas: components.toJson(),
    },
  };
}

function describe(route: Route, components: Components): object {
  const { name, method, path, summary, input, output, progress } = route;
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, parameter = ""]) => parameter);
  const rest = Object.entries(input.shape).filter(([field]) => !inPath.map(fieldOf).includes(field));
  const body = route.body ?? z.object(Object.fromEntries(rest));
  const inQuery = (hasBody(method) ? [] : rest).map(([field, schema]) => ({
    name: field,
    in: "query",
    required: !z.safeParse(schema, undefined).success,
    schema: inputSchemaOf(schema),
  }));
  const reply = typeof output === "string" ? undefined : components.refer(`${name}_reply`, output);
  const line = progress && z.union([z.object({ progress }), z.object({ result: output }), errorSchema]);
  return {
    operationId: name,
    summary,
    parameters: [
      ...inPath.map((name) => ({ name, in: "path", required: true, schema: { type: "string" } })),
      ...inQuery,
    ],
    ...((route.body ?? (hasBody(method) && rest.length > 0)) && {
      requestBody: { required: true, content: { "application/json": { schema: inputSchemaOf(body) } } },
    }),
    responses: {
      200: {
        description: "Done",
        content: {
          ...(reply ? { "application/json": reply } : { [String(output)]: {} }),
          ...(line && { [LINES_TYPE]: components.refer(`${name}_line`, line) }),
        },
      },
      default: { $ref: "#/components/responses/Error" },
    },
  };
}

function inputSchemaOf(schema: z.core.$ZodType): object {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, { io: "input" });
  return json;
}

/** The schemas of replies, each given once under a name. A shared one is named after its export. */
class Components {
  readonly #named = z.registry<{ id: string }>();

  constructor() {
    for (const [name, schema] of Object.entries(REPLIES)) this.refer(name.replace(/Schema$/, ""), schema);
  }

  refer(name: string, schema: z.ZodType): object {
    const id = this.#named.get(schema)?.id ?? name.replace(/(?:^|_)(.)/g, (_, first) => first.toUpperCase());
    if (!this.#named.has(schema)) this.#named.add(schema, { id });
    return { schema: { $ref: referenceTo(id) } };
  }

  /** Read as input, so that an object allows the fields that later releases add. */
  toJson(): object {
    const { schemas } = z.toJSONSchema(this.#named, { uri: referenceTo, io: "input" });
    return Object.fromEntries(
      Object.entries(schemas).map(([id, { $schema: _dialect, $id: _id, ...json }]) => [id, json]),
    );
  }
}

function referenceTo(id: string): string {
  return `#/components/schemas/${id}`;
}
