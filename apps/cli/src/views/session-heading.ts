import type { SessionManager } from "@offshoot/session-manager";
import { shortPath } from "../terminal/layout.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { shortId } from "./words.ts";

export function sessionHeading(session: SessionManager): string[] {
  const parts = [
    style.cyan(`◆ ${safeLine(shortId(session.getSessionId()))}`),
    style.bold(safeLine(session.getSessionName() ?? "")),
    session.isStatic() && style.magenta("[clone]"),
    style.dim(shortPath(session.getCwd())),
  ];
  return [parts.filter(Boolean).join(" "), ""];
}
