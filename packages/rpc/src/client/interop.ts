import type { Exported, ExportOptions, ImportOptions, ImportProgress, ImportResult } from "@offshoot/interop";
import type { ImportSources } from "../replies.ts";
import { type ClientOptions, requestJson, requestWithProgress, sessionPath, withQuery } from "./request.ts";

export interface InteropClient {
  findImports(): Promise<ImportSources>;
  import(
    what: { all: true } | { files: { name: string; base64: string }[] },
    options?: Omit<ImportOptions, "store">,
  ): Promise<ImportResult>;
  export(sessionId: string, options: ExportOptions): Promise<Exported>;
  /** The same as a file, from the server's origin. */
  exportPath(sessionId: string, options: Omit<ExportOptions, "signal"> & { inline?: boolean }): string;
}

export function interopClient(options: ClientOptions = {}): InteropClient {
  const pathOf = (id: string): string => `${sessionPath(id)}/export`;
  return {
    findImports: () => requestJson("GET", "/api/import", options),
    import: (body, more) =>
      requestWithProgress<ImportResult, ImportProgress>("/api/import", options, { body, ...more }),
    export: (id, { signal, ...body }) => requestJson("POST", pathOf(id), options, { body, signal }),
    exportPath: (id, query) => withQuery(pathOf(id), query),
  };
}
