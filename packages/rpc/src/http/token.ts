import { randomBytes } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makePrivateFolder, temporaryIn } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";

/** `OFFSHOOT_TOKEN`, or else a token that is made once and kept where only its owner can read it. */
export function loadToken(home: string): string {
  if (process.env.OFFSHOOT_TOKEN) return process.env.OFFSHOOT_TOKEN;
  const path = join(home, "token");
  try {
    if (!existsSync(path)) createToken(home, path);
    const token = readFileSync(path, "utf8").trim();
    if (token) return token;
    throw new Error("it is empty");
  } catch (cause) {
    throw new OffshootError(
      "IO_ERROR",
      `Could not use the token at ${path} (${cause}). Remove it, or set OFFSHOOT_TOKEN.`,
      { cause },
    );
  }
}

/** Linking fails if the name is taken, so two servers that start together end up with one token. */
function createToken(home: string, path: string): void {
  const temporary = temporaryIn(home);
  makePrivateFolder(home);
  try {
    writeFileSync(temporary, `${randomBytes(32).toString("base64url")}\n`, { mode: 0o600, flush: true });
    linkSync(temporary, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(temporary, { force: true });
  }
}
