import { type ErrorCode, OffshootError } from "@offshoot/session-format";
import { Hono } from "hono";
import { describeError, MAX_REQUEST_BYTES, parseJson, requestTooLarge } from "../parse.ts";
import type { ServerInfo } from "../replies.ts";
import { type ServiceOptions, SessionService } from "../sessions/service.ts";
import { StoreWatcher } from "../sessions/store-watcher.ts";
import { AGENT_ROUTES } from "./agent-routes.ts";
import { CHECKPOINT_ROUTES } from "./checkpoint-routes.ts";
import { EXPORT_ROUTE } from "./export-route.ts";
import { FOLDER_ROUTES } from "./folder-routes.ts";
import { type GuardOptions, requireOwnOrigin, requireToken } from "./guard.ts";
import { openApiDocument } from "./openapi.ts";
import { OPERATION_ROUTES } from "./operation-routes.ts";
import { route } from "./route.ts";
import { SESSION_ROUTES } from "./session-routes.ts";
import { TRANSCRIPT_ROUTES } from "./transcript-routes.ts";
import { WebApp } from "./web-app.ts";

const STATUS: Record<ErrorCode, number> = {
  AMBIGUOUS_ENTRY: 400,
  INVALID_ARGUMENT: 400,
  INVALID_ENTRY: 400,
  MODEL_NOT_FOUND: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  SESSION_NOT_FOUND: 404,
  AMBIGUOUS_SESSION: 409,
  CANCELLED: 409,
  CWD_NOT_FOUND: 409,
  ENGINE_FAILED: 409,
  FILE_EXISTS: 409,
  FILES_CHANGED: 409,
  MERGE_CONFLICT: 409,
  NO_CHECKPOINT: 409,
  RESTORE_CONFLICT: 409,
  NO_ENGINE: 409,
  NO_MODEL: 409,
  NOT_A_SESSION: 409,
  NOT_PERSISTED: 409,
  SESSION_BUSY: 409,
  SESSION_CHANGED: 409,
  SESSION_LOCKED: 409,
  SESSION_STATIC: 409,
  SHELL_RUNNING: 409,
  STALE_LEAF: 409,
  UNSUPPORTED_VERSION: 409,
  LIMIT_EXCEEDED: 413,
  FORK_FAILED: 500,
  GIT_FAILED: 500,
  INTERNAL: 500,
  IO_ERROR: 500,
  PERMISSION_DENIED: 500,
  UNSUPPORTED_RUNTIME: 501,
  TURN_FAILED: 502,
  UNREACHABLE: 502,
  SESSION_CLOSED: 503,
  DISK_FULL: 507,
};

const HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

export interface AppOptions extends ServiceOptions, GuardOptions {
  /** The folder of a built web app, to serve at `/`. */
  webRoot?: string;
  /** A line for the web app to show on every page. */
  notice?: string;
}

/** The HTTP API as a function from a request to a response, to mount in any server. */
export interface App {
  fetch(request: Request): Response | Promise<Response>;
  /** Stops every session of the registry, frees their locks, and ends every event stream. */
  close(): Promise<void>;
}

export function createApp(options: AppOptions): App {
  const service = new SessionService(options);
  const watcher = new StoreWatcher(service.store, service.registry);
  const web = options.webRoot === undefined ? undefined : new WebApp(options.webRoot);
  const about: ServerInfo = { notice: options.notice };
  const routes = [
    ...SESSION_ROUTES,
    ...TRANSCRIPT_ROUTES,
    ...FOLDER_ROUTES,
    ...CHECKPOINT_ROUTES,
    ...AGENT_ROUTES,
    ...OPERATION_ROUTES,
    EXPORT_ROUTE,
  ];
  routes.push(
    route("get", "/api/server", { summary: "What the server has to tell every page" }, () => about),
  );
  routes.push(route("get", "/api/openapi.json", { summary: "This document" }, () => openApiDocument(routes)));

  const app = new Hono();
  app.use(requireOwnOrigin(options));
  // The app's own files hold no secret, and a browser that is signed out needs them to be told so.
  app.get("/assets/*", ({ req }, next) => web?.respond(req.raw) ?? next());
  app.use(requireToken(options));
  app.get(
    "/",
    (context) =>
      web?.respond(context.req.raw) ??
      context.text("Offshoot is running. Its API is described at /api/openapi.json.\n"),
  );
  for (const { method, path, handle } of routes) {
    app[method](path, async ({ req }) => {
      const request = {
        params: req.param(),
        query: req.query(),
        body: await jsonBody(req.raw),
        headers: req.raw.headers,
        signal: req.raw.signal,
      };
      const result = await handle(request, { service, watcher });
      return result instanceof Response ? result : Response.json(result, { headers: HEADERS });
    });
  }
  app.notFound(({ req }) =>
    errorResponse(
      new OffshootError("NOT_FOUND", `There is no ${req.method} ${req.path}. See /api/openapi.json.`),
    ),
  );
  app.onError((error, { req }) => {
    const signedOut = req.path === "/" && describeError(error).code === "UNAUTHORIZED";
    return (signedOut && web?.respond(req.raw, STATUS.UNAUTHORIZED)) || errorResponse(error);
  });

  return {
    fetch: (request) => app.fetch(request),
    close: () => {
      watcher.close();
      return service.close();
    },
  };
}

/** A form on another site can post text, but it cannot call it JSON. */
async function jsonBody(request: Request): Promise<unknown> {
  if (Number(request.headers.get("content-length")) > MAX_REQUEST_BYTES) throw requestTooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    size += chunk.length;
    if (size > MAX_REQUEST_BYTES) throw requestTooLarge();
    chunks.push(chunk);
  }
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  if (text === "") return undefined;
  if (/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? "")) return parseJson(text);
  throw new OffshootError(
    "INVALID_ARGUMENT",
    "A body must be JSON, sent with `Content-Type: application/json`.",
  );
}

function errorResponse(error: unknown): Response {
  const described = describeError(error);
  return Response.json(described, { status: STATUS[described.code], headers: HEADERS });
}
