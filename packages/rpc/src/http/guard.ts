import { createHash, timingSafeEqual } from "node:crypto";
import { OffshootError } from "@offshoot/session-format";
import type { Context, MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";

export const LOOPBACK_NAMES: readonly string[] = ["localhost", "127.0.0.1", "[::1]"];
const COOKIE_SECONDS = 400 * 24 * 3600;

export interface GuardOptions {
  /** What a caller must know. Null lets in anyone who can reach the server. */
  token: string | null;
  /** Names by which the server may be reached, besides those of loopback. */
  allowedHosts?: readonly string[];
}

/** The server runs commands, so it answers no page but its own. */
export function requireOwnOrigin({ allowedHosts = [] }: GuardOptions): MiddlewareHandler {
  return (context, next) => {
    const url = new URL(context.req.url);
    // A page elsewhere can point its own name at 127.0.0.1, but its requests still carry that name.
    const host = hostOf(context);
    if (!host || ![...LOOPBACK_NAMES, ...allowedHosts].includes(host.hostname)) {
      throw new OffshootError(
        "FORBIDDEN",
        "This server does not answer to that Host. Use the address that it printed.",
      );
    }
    const origin = context.req.header("origin");
    const fromOtherSite =
      /^(cross|same)-site$/.test(context.req.header("sec-fetch-site") ?? "") &&
      url.pathname.startsWith("/api/");
    if (fromOtherSite || (origin !== undefined && URL.parse(origin)?.host !== host.host)) {
      throw new OffshootError("FORBIDDEN", "Requests from pages of another origin are refused.");
    }
    return next();
  };
}

export function requireToken({ token }: GuardOptions): MiddlewareHandler {
  return async (context, next) => {
    if (token === null) return next();
    const url = new URL(context.req.url);
    // Cookies ignore ports, so the name keeps two servers on one machine apart.
    const cookie = `offshoot-${hostOf(context)?.port || 80}`;
    if (url.pathname === "/" && matches(url.searchParams.get("token"), token)) {
      setCookie(context, cookie, token, {
        httpOnly: true,
        sameSite: "Strict",
        path: "/",
        maxAge: COOKIE_SECONDS,
      });
      return context.redirect("/");
    }
    const bearer = /^Bearer (.+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    if (matches(bearer ?? getCookie(context, cookie), token)) return next();
    throw new OffshootError(
      "UNAUTHORIZED",
      "Open the address that the server printed, or send its token as `Authorization: Bearer`.",
    );
  };
}

function hostOf({ req }: Context): URL | null {
  return URL.parse(`http://${req.header("host") ?? new URL(req.url).host}`);
}

function matches(given: string | null | undefined, token: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return Boolean(given) && timingSafeEqual(digest(given ?? ""), digest(token));
}
