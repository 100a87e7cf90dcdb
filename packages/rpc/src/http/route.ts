import type { Method } from "@offshoot/client/internal";
import type * as z from "zod";
import type { SessionService } from "../sessions/service.ts";

export interface RouteRequest {
  /** The path's parameters, with the query or the body, by their names in the route's `input`. */
  given: Record<string, unknown>;
  headers: Headers;
  /** The caller has gone. */
  signal: AbortSignal;
}

/** What both the router and the OpenAPI document are made from. */
export interface Route {
  name: string;
  method: Method;
  path: string;
  summary: string;
  input: z.ZodObject;
  /** The whole body, where that is more than the fields of `input`. */
  body?: z.ZodType;
  /** The schema of a JSON reply, or the media type of any other. */
  output: z.ZodType | string;
  progress?: z.ZodType;
  /** Returns a JSON value, or a whole response. */
  handle(request: RouteRequest, service: SessionService): unknown;
}
