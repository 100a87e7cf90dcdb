import * as z from "zod";
import { parseWith, sessionIdSchema } from "../parse.ts";
import type { SessionService } from "../sessions/service.ts";
import type { StoreWatcher } from "../sessions/store-watcher.ts";

export interface Server {
  service: SessionService;
  watcher: StoreWatcher;
}

export interface RawRequest {
  params: Record<string, string>;
  query: unknown;
  body: unknown;
  headers: Headers;
  /** The caller has gone. */
  signal: AbortSignal;
}

/** One row of the table from which both the router and the OpenAPI document are made. */
export interface Route {
  method: "get" | "post" | "put" | "patch" | "delete";
  path: string;
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  streams?: boolean;
  /** Returns a JSON value, or a whole response. */
  handle(request: RawRequest, server: Server): Promise<object> | object;
}

interface Checked<Query, Body> extends Server {
  /** The `:id` and `:entryId` of the path; empty where it has none. */
  id: string;
  entryId: string;
  query: Query;
  body: Body;
  headers: Headers;
}

export function route<Query extends z.ZodObject, Body = undefined>(
  method: Route["method"],
  path: string,
  described: { summary: string; query?: Query; body?: z.ZodType<Body>; streams?: boolean },
  handle: (request: Checked<z.output<Query>, Body>) => Promise<object> | object,
): Route {
  return {
    method,
    path,
    ...described,
    handle: ({ params, query, body, headers }, server) =>
      handle({
        ...server,
        id: params.id === undefined ? "" : parseWith(sessionIdSchema, params.id, "session id"),
        entryId: params.entryId ?? "",
        // Without a schema there is nothing for the handler to read.
        query: (described.query && parseWith(described.query, query, "query")) as z.output<Query>,
        body: (described.body && parseWith(described.body, body, "body")) as Body,
        headers,
      }),
  };
}

export const flag = z.stringbool().optional();

export function count(most: number, usual: number): z.ZodDefault<z.ZodCoercedNumber> {
  return z.coerce.number().int().min(1).max(most).default(usual);
}
