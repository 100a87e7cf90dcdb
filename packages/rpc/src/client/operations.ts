import type { Operation, Undone, UndoOptions } from "@offshoot/session-files";
import { type ClientOptions, requestJson, withQuery } from "./request.ts";

/** The operation log. */
export interface OperationsClient {
  /** The newest first. With a `cwd`, only those of its project. */
  list(where?: { cwd?: string }): Promise<{ operations: Operation[] }>;
  undo(operationId: string, options?: Omit<UndoOptions, "cwd">): Promise<Undone>;
}

export function operationsClient(options: ClientOptions = {}): OperationsClient {
  return {
    list: ({ cwd } = {}) => requestJson("GET", withQuery("/api/operations", { cwd }), options),
    undo: (id, body = {}) =>
      requestJson("POST", `/api/operations/${encodeURIComponent(id)}/undo`, options, { body }),
  };
}
