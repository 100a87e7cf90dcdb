import { fieldOf, hasBody, noInput } from "@offshoot/client/internal";
import { OffshootError } from "@offshoot/session-format";
import { Hono } from "hono";
import * as z from "zod";
import { describeError } from "../describe-error.ts";
import { watchInbox } from "../inbox/watch-inbox.ts";
import { parseWith } from "../parse.ts";
import { followWhileServing } from "../sessions/following.ts";
import { type ServiceOptions, SessionService } from "../sessions/service.ts";
import { COMMAND_ROUTE } from "./command-route.ts";
import { DOWNLOAD_ROUTES } from "./download-routes.ts";
import { type GuardOptions, requireOwnOrigin, requireToken } from "./guard.ts";
import { jsonBody } from "./json-body.ts";
import { openApiDocument } from "./openapi.ts";
import { OPERATION_ROUTES } from "./operation-routes.ts";
import type { Route } from "./route.ts";
import { STATUS } from "./status.ts";
import { STREAM_ROUTES } from "./stream-routes.ts";
import { WebApp } from "./web-app.ts";

const HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

const bodySchema = z.looseObject({}).optional();

/** Those with fewer parameters first, so that `/api/sessions/search` is not taken for a session. */
const ROUTES: Route[] = [
  ...OPERATION_ROUTES,
  COMMAND_ROUTE,
  ...STREAM_ROUTES,
  ...DOWNLOAD_ROUTES,
  {
    name: "get_openapi",
    method: "GET",
    path: "/api/openapi.json",
    summary: "This document",
    input: noInput,
    output: "application/json",
    handle: () => openApiDocument(ROUTES),
  } satisfies Route,
].sort((a, b) => a.path.split(":").length - b.path.split(":").length);

export interface AppOptions extends ServiceOptions, GuardOptions {
  /** The folder of a built web app, to serve at `/`. */
  webRoot?: string;
  /** A line for the web app to show on every page. */
  notice?: string;
  /** What runs Offshoot in the user's shell, for the commands that the web app suggests. By default, `offshoot`. */
  command?: string;
}

/** The HTTP API as a function from a request to a response, to mount in any server. */
export interface App {
  fetch(request: Request): Response | Promise<Response>;
  /** Stops every session of the registry, frees their locks, and ends every event stream. */
  close(): Promise<void>;
}

export function createApp(options: AppOptions): App {
  // First, since it may throw, and nothing could then stop what the service has started.
  const web = options.webRoot === undefined ? undefined : new WebApp(options.webRoot);
  const service = new SessionService(options);
  followWhileServing(service);
  watchInbox(service);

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
  for (const { method, path, handle } of ROUTES) {
    app.on(method, path, async ({ req }) => {
      const fields = hasBody(method) ? parseWith(bodySchema, await jsonBody(req.raw), "body") : req.query();
      const inPath = Object.entries(req.param()).map(([name, value]) => [fieldOf(name), value]);
      const given = { ...fields, ...Object.fromEntries(inPath) };
      const result = await handle({ given, headers: req.raw.headers, signal: req.raw.signal }, service);
      return result instanceof Response ? result : Response.json(result ?? null, { headers: HEADERS });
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
    close: () => service.close(),
  };
}

function errorResponse(error: unknown): Response {
  const described = describeError(error);
  return Response.json(described, { status: STATUS[described.code], headers: HEADERS });
}
