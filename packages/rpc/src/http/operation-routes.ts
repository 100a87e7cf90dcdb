import { routeOf } from "@offshoot/client/internal";
import { describeError } from "../describe-error.ts";
import { perform } from "../operations/perform.ts";
import { OPERATIONS } from "../operations/table.ts";
import type { Route } from "./route.ts";

export const LINES_TYPE = "application/x-ndjson";

export const OPERATION_ROUTES: Route[] = OPERATIONS.map((operation) => ({
  ...operation,
  ...routeOf(operation.name, operation),
  handle: ({ given, headers, signal }, service) =>
    headers.get("accept")?.includes(LINES_TYPE)
      ? progressStream((onProgress, leaving) =>
          perform(service, operation, given, { onProgress, signal: AbortSignal.any([signal, leaving]) }),
        )
      : perform(service, operation, given, { signal }),
}));

/** Lines of `{progress}`, then one of `{result}` or `{error, code}`. A slow reader misses some progress. */
function progressStream(
  run: (progress: (value: unknown) => void, leaving: AbortSignal) => Promise<unknown>,
): Response {
  const leaving = new AbortController();
  const body = new ReadableStream<Uint8Array>(
    {
      start(controller) {
        const send = (line: object): void => {
          if (!leaving.signal.aborted) controller.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
        };
        void run((progress) => (controller.desiredSize ?? 0) > 0 && send({ progress }), leaving.signal)
          .then((result) => ({ result: result ?? null }), describeError)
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
