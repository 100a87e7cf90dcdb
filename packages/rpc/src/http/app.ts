import { OffshootError } from "@offshoot/session-format";
import { Hono } from "hono";
import { describeError } from "../describe-error.ts";
import type { ServerInfo } from "../replies.ts";
import { type ServiceOptions, SessionService } from "../sessions/service.ts";
import { StoreWatcher } from "../sessions/store-watcher.ts";
import { AGENT_ROUTES } from "./agent-routes.ts";
import { CHECKPOINT_ROUTES } from "./checkpoint-routes.ts";
import { EXPORT_ROUTE } from "./export-route.ts";
import { FOLDER_ROUTES } from "./folder-routes.ts";
import { type GuardOptions, requireOwnOrigin, requireToken } from "./guard.ts";
import { jsonBody } from "./json-body.ts";
import { openApiDocument } from "./openapi.ts";
import { OPERATION_ROUTES } from "./operation-routes.ts";
import { route } from "./route.ts";
import { SESSION_ROUTES } from "./session-routes.ts";
import { STATUS } from "./status.ts";
import { TRANSCRIPT_ROUTES } from "./transcript-routes.ts";
import { WebApp } from "./web-app.ts";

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

function errorResponse(error: unknown): Response {
  const described = describeError(error);
  return Response.json(described, { status: STATUS[described.code], headers: HEADERS });
}
