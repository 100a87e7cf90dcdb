import { type ErrorCode, OffshootError } from "@offshoot/session-format";
import { DEFAULT_PORT } from "./default-port.ts";
import { readLines } from "./lines.ts";
import { untilStreamsOpen } from "./opening-streams.ts";

const WORK_LOST = "The connection to Offshoot was lost, which stopped the work. Try again.";

export interface ClientOptions {
  /** By default the page's own origin; in Node, `OFFSHOOT_URL` or the server's usual address. */
  baseUrl?: string;
  /** A page needs none, having the cookie. In Node the default is `OFFSHOOT_TOKEN`. */
  token?: string;
  fetch?: typeof fetch;
  /** Called when an event stream drops or cannot connect, before each new try. */
  onDisconnect?: () => void;
  /**
   * Takes event streams over WebSockets where the server offers them, so that they use none of a browser's six
   * connections. For a page: a socket carries the cookie, and cannot carry `token`.
   */
  sockets?: boolean;
}

/** Throws an `OffshootError`: with the server's code, with `UNREACHABLE`, or with `CANCELLED` once `signal` aborts. */
export async function requestJson<Reply>(
  method: string,
  path: string,
  options: ClientOptions,
  { body, signal }: { body?: object; signal?: AbortSignal } = {},
): Promise<Reply> {
  const headers: Record<string, string> = body ? { "content-type": "application/json" } : {};
  const response = await request(path, { method, headers, body: JSON.stringify(body), signal }, options);
  return response.json().catch((cause) => {
    throw noReply(signal, "The connection to Offshoot was lost in the middle of its reply.", cause);
  });
}

/** Posts work that may take long. Aborting `signal` stops it. */
export async function requestWithProgress<Reply, Progress>(
  path: string,
  options: ClientOptions,
  { body, signal, onProgress }: { body: object; signal?: AbortSignal; onProgress?(progress: Progress): void },
): Promise<Reply> {
  const headers = { "content-type": "application/json", accept: "application/x-ndjson" };
  const response = await request(
    path,
    { method: "POST", headers, body: JSON.stringify(body), signal },
    options,
  );
  for await (const { progress, result, error, code, detail } of linesOf<Reply, Progress>(response, signal)) {
    if (result !== undefined) return result;
    if (signal?.aborted) break;
    if (error) throw new OffshootError(code, error, { detail });
    onProgress?.(progress);
  }
  throw noReply(signal, WORK_LOST);
}

/** A line of a reply with progress. It has `progress`, or `result`, or the rest. */
interface ReplyLine<Reply, Progress> {
  progress: Progress;
  result?: Reply;
  error?: string;
  code: ErrorCode;
  detail?: string;
}

async function* linesOf<Reply, Progress>(
  response: Response,
  signal: AbortSignal | undefined,
): AsyncGenerator<ReplyLine<Reply, Progress>> {
  try {
    for await (const line of readLines(chunksOf(response.body))) yield JSON.parse(line ?? "{}");
  } catch (cause) {
    throw noReply(signal, WORK_LOST, cause);
  }
}

/** The error for a request that got no whole reply: the caller stopped it, or else the connection failed. */
function noReply(signal: AbortSignal | null | undefined, message: string, cause?: unknown): OffshootError {
  return signal?.aborted
    ? new OffshootError("CANCELLED", "It was stopped.")
    : new OffshootError("UNREACHABLE", message, { cause });
}

export async function request(
  path: string,
  init: RequestInit & { headers: Record<string, string> },
  options: ClientOptions,
): Promise<Response> {
  const baseUrl = baseUrlOf(options);
  const token = options.token ?? globalThis.process?.env?.OFFSHOOT_TOKEN;
  if (init.method !== undefined && init.method !== "GET") await untilStreamsOpen(baseUrl);
  const headers = token ? { ...init.headers, authorization: `Bearer ${token}` } : init.headers;
  const response = await (options.fetch ?? fetch)(baseUrl + path, {
    ...init,
    headers,
  }).catch((cause) => {
    throw noReply(init.signal, `Could not reach Offshoot at ${baseUrl}. Is its server running?`, cause);
  });
  if (response.ok) return response;
  const failure: { error?: string; code?: ErrorCode; detail?: string } = await response
    .json()
    .catch(() => ({}));
  throw new OffshootError(
    failure.code ?? "UNREACHABLE",
    failure.error ?? `${baseUrl} answered with status ${response.status}.`,
    { detail: failure.detail },
  );
}

export function baseUrlOf({ baseUrl }: ClientOptions): string {
  const chosen =
    baseUrl ?? globalThis.location?.origin ?? (globalThis.process?.env?.OFFSHOOT_URL || undefined);
  return chosen?.replace(/\/$/, "") ?? `http://127.0.0.1:${DEFAULT_PORT}`;
}

export type Query = Record<string, string | number | boolean | undefined>;

/** A path with a query. What is undefined is left out. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Safari's streams are not iterable. */
export async function* chunksOf(body: ReadableStream<Uint8Array> | null): AsyncGenerator<Uint8Array> {
  const reader = body?.getReader();
  try {
    for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) yield next.value;
  } finally {
    await reader?.cancel().catch(() => undefined);
  }
}

export function sessionPath(sessionId: string): string {
  return `/api/sessions/${encodeURIComponent(sessionId)}`;
}
