// Which names say that their value is a secret. A name is judged by its last word, so `apiToken` is one and `tokenType` is not.

/**
 * - `password`: chosen by a person, so it may be a plain word.
 * - `secret`: certainly a secret, such as `apiKey`.
 * - `token`: often a secret, and as often a parser's word.
 * - `possible`: such as `key`, and a secret only if its value is long and random.
 */
export type NameClass = "password" | "secret" | "token" | "possible";

/** Every name that has a class holds one of these. */
export const NAME_HINT =
  /key|token|secret|pass|pw|psk|cred|auth|contrasena|kennwort|senha|dsn|app_?id|salt|pepper|sig|sess|sid|jwt|bearer|pat\b|pin\b/gi;

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Last words that leave a name's meaning as it was, as in `PASSWORD_PROD`. */
const SUFFIXES = setOf(`value val string str text raw plain plaintext base b64 base64 hex data bytes old new
  confirm confirmation prod production dev development staging test live local default primary secondary`);
/** Last words that make it the name of something about a secret. */
const DESCRIPTIONS =
  setOf(`type types kind name names id ids url uri endpoint path file dir env var field header
  prefix label hash digest fingerprint arn ref version length count limit format pattern regex algorithm method mode
  provider source error message hint placeholder address sha commit host domain user username email expiry at`);
const SECRET_KEYS =
  setOf(`api access secret private priv signing encryption encrypt master license licence account
  subscription client auth app application shared admin service server deploy consumer developer write
  hmac unseal aes jwt webhook preshared integration activation recovery role crypto cipher`);
const OPEN_KEYS =
  setOf(`public pub publishable site cache primary foreign sort partition idempotency storage object
  row query translation host routing map dedupe unique lookup s3 gpg recv`);
const SECRET_TOKENS =
  setOf(`api access auth refresh bearer bot session secret private personal oauth admin deploy
  security service app github gh gitlab npm slack vault`);
const OPEN_TOKENS = setOf(
  `page next continuation cancel cancellation sync pagination resume eos bos pad unk design`,
);
/** Before `pass`, these mean a run over something. */
const RUNS =
  setOf(`first second third last next single multi render compiler shadow low high band by will should must
  all tests to`);

export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]?[a-z]+(?:64|3)?|[A-Z]+(?:64|3)?(?![a-z])/g) ?? []).map((word) =>
    word.toLowerCase(),
  );
}

/** @param wordBefore In prose, the "API" of "API key". */
export function classOfName(name: string, wordBefore = ""): NameClass | undefined {
  // As a test runner prints it.
  if (name === "PASS") return undefined;
  if (/pre.?shared.?key$/i.test(name)) return "password";
  const words = wordsOf(name);
  while (words.length > 1 && SUFFIXES.has(words.at(-1) ?? "")) words.pop();
  if (words.length === 1 && /^(key|token|id)$/.test(words[0] ?? "")) words.unshift(wordBefore.toLowerCase());
  const own = classOfWord(words.at(-1) ?? "", words.at(-2) ?? "");
  if (own === "token" && name === name.toUpperCase()) return "secret";
  if (own || DESCRIPTIONS.has(words.at(-1) ?? "")) return own;
  // As in `API_KEY_OPENAI`.
  const inner = words.slice(0, -1).map((word, at) => classOfWord(word, words[at - 1] ?? ""));
  return inner.some((each) => each && each !== "possible") ? "possible" : undefined;
}

function classOfWord(word: string, before: string): NameClass | undefined {
  if (
    /(passwor[dt]|kennwort|contrasena|senha|passwd|passphrase|passcode)$|^(pwd?|psk|(require|store|key|ssh|db|root|bind)(pass|pw)|masterauth)$/.test(
      word,
    )
  )
    return "password";
  // Kubernetes refers to its secrets by name.
  if (word === "secret" && /^(existing|pull|tls)$/.test(before)) return "possible";
  if (word === "pass") return RUNS.has(before) ? undefined : "password";
  if (word === "pin") return /^(card|sim|user|admin|security)$/.test(before) ? "password" : undefined;
  if (/secret$|^(api|access|secret|private|app|auth|license)key$|^(api|access|auth)token$/.test(word))
    return "secret";
  if (word === "key")
    return SECRET_KEYS.has(before) ? "secret" : OPEN_KEYS.has(before) ? undefined : "possible";
  if (word === "keys") return before === "api" ? "token" : undefined;
  if (word.endsWith("token"))
    return SECRET_TOKENS.has(before) ? "secret" : OPEN_TOKENS.has(before) ? undefined : "token";
  if (/^(credentials?|creds|auth|authorization|bearer|jwt|pat|salt|pepper|dsn)$/.test(word)) return "token";
  return /^(sig|signature|secrets|passwords|appid|sid|(php|j)sess(ion)?id)$/.test(word)
    ? "possible"
    : undefined;
}
