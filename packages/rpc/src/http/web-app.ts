import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { gzip } from "node:zlib";
import { OffshootError } from "@offshoot/session-format";
import { getMimeType } from "hono/utils/mime";

/** The page shows what models and tools wrote. Whatever that is, it can run nothing and reach no other host. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "frame-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const HEADERS = {
  "content-security-policy": POLICY,
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-dns-prefetch-control": "off",
  vary: "accept-encoding",
};

/** A built web app. Its files are read once, so no request names a path, and a rebuild breaks no open page. */
export class WebApp {
  readonly #files = new Map<string, { bytes: Buffer<ArrayBuffer>; gzipped?: Buffer<ArrayBuffer> }>();

  constructor(root: string) {
    try {
      for (const found of readdirSync(root, { recursive: true, withFileTypes: true })) {
        const path = join(found.parentPath, found.name);
        if (found.isFile()) this.#add(`/${relative(root, path).replaceAll(sep, "/")}`, readFileSync(path));
      }
    } catch (cause) {
      throw new OffshootError(
        "IO_ERROR",
        `The web app in ${root} cannot be read. Build or install it again.`,
        { cause },
      );
    }
  }

  /** Undefined if the app has no such file. */
  respond(request: Request, status = 200): Response | undefined {
    const { pathname } = new URL(request.url);
    const name = pathname === "/" ? "/index.html" : pathname;
    const file = this.#files.get(name);
    if (!file) return undefined;
    const type = getMimeType(name) ?? "application/octet-stream";
    const headers = {
      ...HEADERS,
      "content-type": type,
      // An asset's name holds a hash of its contents.
      "cache-control": name.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-store",
    };
    if (!file.gzipped || !/\bgzip\b/.test(request.headers.get("accept-encoding") ?? ""))
      return new Response(file.bytes, { status, headers });
    return new Response(file.gzipped, { status, headers: { ...headers, "content-encoding": "gzip" } });
  }

  /** Compressing is left to other threads, and until it is done the file goes out as it is. */
  #add(name: string, bytes: Buffer<ArrayBuffer>): void {
    this.#files.set(name, { bytes });
    if (!name.endsWith(".woff2"))
      gzip(bytes, (error, gzipped) => error ?? this.#files.set(name, { bytes, gzipped }));
  }
}
