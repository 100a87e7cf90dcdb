import { type CallOptions, offshootClient } from "../call.ts";
import type { InputOf, OutputOf } from "../operations/table.ts";
import type { Exported, ImportProgress, ImportResult } from "../replies/interop.ts";
import { type ClientOptions, sessionPath, withQuery } from "../request.ts";

type ExportRequest = Omit<InputOf<"export">, "sessionId">;

export interface InteropClient {
  findImports(): Promise<OutputOf<"find_imports">>;
  import(
    what: { all: true } | { files: { name: string; base64: string }[] },
    options?: CallOptions<ImportProgress>,
  ): Promise<ImportResult>;
  export(sessionId: string, options: ExportRequest & { signal?: AbortSignal }): Promise<Exported>;
  /** The same as a file, from the server's origin. */
  exportPath(sessionId: string, options: ExportRequest & { inline?: boolean; framed?: boolean }): string;
}

export function interopClient(options: ClientOptions = {}): InteropClient {
  const client = offshootClient(options);
  return {
    findImports: () => client.find_imports(),
    import: client.import,
    export: (sessionId, { signal, ...request }) => client.export({ ...request, sessionId }, { signal }),
    exportPath: (sessionId, query) => withQuery(`${sessionPath(sessionId)}/export`, query),
  };
}
