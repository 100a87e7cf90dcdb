import * as z from "zod";
import { describeError } from "../describe-error.ts";
import type { Operation } from "../operations/operation.ts";
import { OPERATIONS } from "../operations/table.ts";
import { parseWith } from "../parse.ts";
import type { Route } from "./route.ts";

const LINES_TYPE = "application/x-ndjson";
const bodySchema = z.looseObject({}).optional();

export const OPERATION_ROUTES: Route[] = [...OPERATIONS.values()].map(routeOf);

function routeOf({ method, path, summary, fields, run }: Operation): Route {
  const outsidePath = z.object(
    Object.fromEntries(Object.entries(fields.shape).filter(([name]) => !path.includes(`:${name}`))),
  );
  return {
    method,
    path,
    summary,
    ...(method === "post" ? { body: outsidePath } : { query: outsidePath }),
    handle: ({ params, query, body, headers, signal }, { service }) => {
      const given = {
        ...(method === "post" ? parseWith(bodySchema, body, "body") : Object(query)),
        ...params,
      };
      const context = { service, id: params.id ?? "" };
      return headers.get("accept")?.includes(LINES_TYPE)
        ? progressStream((progress, leaving) =>
            run(given, { ...context, progress, signal: AbortSignal.any([signal, leaving]) }),
          )
        : run(given, { ...context, signal, progress: () => undefined });
    },
  };
}

/** Lines of `{progress}`, then one of `{result}` or `{error, code}`. A slow reader misses some progress. */
function progressStream(
  run: (progress: (value: object) => void, leaving: AbortSignal) => Promise<object>,
): Response {
  const leaving = new AbortController();
  const body = new ReadableStream<Uint8Array>(
    {
      start(controller) {
        const send = (line: object): void => {
          if (!leaving.signal.aborted) controller.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
        };
        void run((progress) => (controller.desiredSize ?? 0) > 0 && send({ progress }), leaving.signal)
          .then((result) => ({ result }), describeError)
          .then((last) => {
            send(last);
            if (!leaving.signal.aborted) controller.close();
            leaving.abort();
          });
      },
      cancel: () => leaving.abort(),
    },
    { highWaterMark: 16 },
  );
  return new Response(body, {
    headers: { "content-type": LINES_TYPE, "cache-control": "no-store", "x-accel-buffering": "no" },
  });
}
