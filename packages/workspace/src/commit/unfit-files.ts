// Files that are a session's work, and that its user would still not want committed without being asked.
import type { UncommittedReason } from "@offshoot/session-format";
import type { Objects } from "../store/objects.ts";
import { type Change, idOf, isFile, type Version } from "../store/versions.ts";

const SECRET_NAME =
  /(^|\/)(\.env(\.[^/]+)?|[^/]+\.env|\.envrc|\.dev\.vars|[._]netrc|\.pgpass|\.pypirc|\.htpasswd|\.git-credentials|id_(rsa|dsa|ecdsa|ed25519)|credentials(\.json)?|secrets?\.(json|ya?ml|toml)|[^/]+\.(key|p12|pfx|jks|keystore|tfstate))$/i;
const SAMPLE_NAME = /(^|[/._-])(example|sample|template|dist|defaults)(\.env)?$/i;
const SECRET_CONTENTS =
  /-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----(\s|\\n)+[\w+/=-]{9}|:_authToken=[\w-]{8}/;
/** As a merge leaves them. */
const CONFLICT_MARKER = /^<{7} parent\r?$/m;

export async function whyUnfit(
  objects: Objects,
  { path, from, to }: Change,
): Promise<UncommittedReason | undefined> {
  if (!isFile(to)) return undefined;
  if (!from && SECRET_NAME.test(path) && !SAMPLE_NAME.test(path)) return "secret";
  const textOf = async (version: Version): Promise<string> =>
    isFile(version) ? (await objects.load(idOf(version))).toString("latin1") : "";
  const text = await textOf(to);
  const gains = async (pattern: RegExp): Promise<boolean> =>
    pattern.test(text) && !pattern.test(await textOf(from));
  if (await gains(SECRET_CONTENTS)) return "secret";
  return (await gains(CONFLICT_MARKER)) ? "markers" : undefined;
}
