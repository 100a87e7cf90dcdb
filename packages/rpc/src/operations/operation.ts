import type * as z from "zod";
import { parseWith, sessionIdSchema } from "../parse.ts";
import type { SessionService } from "../sessions/service.ts";

export interface OperationContext {
  service: SessionService;
  /** The `:id` of the path. On standard input it is `sessionId`, or else the connection's session. */
  id: string;
  /** The caller has gone or sent `abort`, or the server is closing. */
  signal: AbortSignal;
  progress(value: object): void;
}

/** Work that is not one live session's own. Unlike a command it has a route to itself, and may report progress. */
export interface Operation {
  method: "get" | "post" | "delete";
  /** Any parameter but `:id` is one of the fields. */
  path: string;
  summary: string;
  fields: z.ZodObject;
  run(fields: unknown, context: OperationContext): Promise<object>;
}

export function operation<Shape extends z.ZodRawShape>(
  route: `${Operation["method"]} /api/${string}`,
  summary: string,
  fields: z.ZodObject<Shape>,
  run: (fields: z.output<z.ZodObject<Shape>>, context: OperationContext) => Promise<object> | object,
): Operation {
  const [method, path] = route.split(" ") as [Operation["method"], string];
  return {
    method,
    path,
    summary,
    fields,
    run: (given, { id, signal, ...context }) =>
      context.service.track(async (closing) =>
        run(parseWith(fields, given, "request"), {
          ...context,
          id: path.includes(":id") ? parseWith(sessionIdSchema, id, "session id") : "",
          signal: AbortSignal.any([signal, closing]),
        }),
      ),
  };
}
