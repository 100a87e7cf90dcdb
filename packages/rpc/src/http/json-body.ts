import { OffshootError } from "@offshoot/session-format";
import { MAX_REQUEST_BYTES, parseJson, requestTooLarge } from "../parse.ts";

/** A form on another site can post text, but it cannot call it JSON. */
export async function jsonBody(request: Request): Promise<unknown> {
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
