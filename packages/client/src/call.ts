import { type Declaration, fieldOf, hasBody, routeOf } from "./operations/declare.ts";
import {
  DECLARATIONS,
  type InputOf,
  type OperationName,
  type OutputOf,
  type ProgressOf,
} from "./operations/table.ts";
import { type ClientOptions, type Query, requestJson, requestWithProgress, withQuery } from "./request.ts";

export interface CallOptions<Progress> {
  /** Hangs up, which stops the work. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** One method for each operation. Each throws an `OffshootError` with the server's code, or with `UNREACHABLE` or `CANCELLED`. */
export type OffshootClient = {
  [Name in OperationName]: (
    ...call: Record<string, never> extends InputOf<Name>
      ? [input?: InputOf<Name>, options?: CallOptions<ProgressOf<Name>>]
      : [input: InputOf<Name>, options?: CallOptions<ProgressOf<Name>>]
  ) => Promise<OutputOf<Name>>;
};

export function offshootClient(options: ClientOptions = {}): OffshootClient {
  const methods = Object.entries<Declaration>(DECLARATIONS).map(([name, declared]) => [
    name,
    (input: Query = {}, more: CallOptions<unknown> = {}) => call(name, declared, input, options, more),
  ]);
  return Object.fromEntries(methods);
}

function call(
  name: string,
  declared: Declaration,
  input: Query,
  options: ClientOptions,
  { signal, onProgress }: CallOptions<unknown>,
): Promise<unknown> {
  const { method, path: template } = routeOf(name, declared);
  const rest = { ...input };
  const path = template.replace(/:(\w+)/g, (_, parameter: string) => {
    delete rest[fieldOf(parameter)];
    return encodeURIComponent(String(input[fieldOf(parameter)]));
  });
  if (!hasBody(method)) return requestJson(method, withQuery(path, rest), options, { signal });
  // Lines of progress also keep a long request from being timed out.
  return declared.progress
    ? requestWithProgress(path, options, { body: rest, signal, onProgress })
    : requestJson(method, path, options, { body: rest, signal });
}
