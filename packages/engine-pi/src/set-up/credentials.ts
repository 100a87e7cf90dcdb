// pi's auth.json, which is written only through pi's own store, under its lock.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ApiKeyCredential, CredentialStore } from "@earendil-works/pi-ai";
import { bestEffort, readJson } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import { internals } from "../pi-internals.ts";

/** Why the file cannot be read, without a word of what is in it. */
export function credentialsProblem(agentDir: string): string | undefined {
  const path = join(agentDir, "auth.json");
  if (!bestEffort(() => readFileSync(path, "utf8")) || readJson(path, z.looseObject({}))) return undefined;
  return `${path} is not a valid JSON object. Mend it or move it away, then try again.`;
}

export function openCredentials(agentDir: string): CredentialStore {
  const problem = credentialsProblem(agentDir);
  if (problem) throw new OffshootError("ENGINE_FAILED", problem);
  return internals.AuthStorage.create(join(agentDir, "auth.json"));
}

/** Stores the key as it was typed. pi would run one that begins with `!`, and read `$` as a variable. */
export async function saveKey(
  store: CredentialStore,
  provider: string,
  credential: ApiKeyCredential,
): Promise<void> {
  const key = credential.key?.replace(/^!|\$/g, "$$$&");
  await store.modify(provider, async () => ({ ...credential, key }));
}

/** A key goes in a header, and the error for a bad header would quote it. */
export function requireKeyShape(key: string): void {
  if (/^[\x21-\x7e]*$/.test(key)) return;
  throw new OffshootError(
    "INVALID_ARGUMENT",
    "A key has no spaces and only plain characters. Copy it again, with nothing around it.",
  );
}
