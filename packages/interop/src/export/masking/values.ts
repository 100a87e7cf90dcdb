// What a value looks like, apart from its name.

import { wordsOf } from "./names.ts";

const STAND_IN = new RegExp(
  [
    /^(\$[{(]|\$[A-Za-z_][A-Za-z_:.]*\d?$|\$[A-Z_][A-Z_\d]*\b|\$\d$|[#%]?\{|<.*>|<[a-z ]*$|\[|%\w+%$|%[sdv(]|@\w+@$|__\w+__$)/,
    /\$\{|\{\{|^(\.{3}|…)|^[\W_]+$|^(\w{1,8}[-_]){0,3}([xX*•.]{3,}[-_]?)+$|^(\w{1,8}[-_]){1,3}(api\d\d-)?…?\.*$/,
    /^!(vault|secret|Ref|Sub)$|^(process\.env|os\.environ|(env|op|vault|secretsmanager):)/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const PLACEHOLDER =
  /^([a-z]{1,4}[-_]){0,2}(your|insert|replace|enter|paste|placeholder|redacted|example|change[-_]?(me|this)|dummy|fake|todo)(?:[-_ ]|$|(api|key|token|secret|pass))|[-_ ](here|placeholder)$|^\W*redacted|^my[-_](api[-_]?key|token)$/i;
/** Words that stand where a secret could, and say something about it. */
const ORDINARY = new Set(
  `true false null none nil undefined yes off string str text number int integer bool boolean bytes any unknown object
  function void never char varchar secret secrets password passwd pass token key apikey value name type input data
  bearer basic digest oauth auto default empty blank optional mandatory wrong right correct incorrect invalid valid weak
  strong short long safe secure insecure fine okay good same different sent kept shown hidden known set unset reset
  here there below above this that these those then than when where which what with without from into only also
  instead and but for not the are was will must should can may has have option options flag flags argument parameter
  prompt field file stdin read write include omit inherit error failure success plain plaintext private public
  necessary present absent gone lost stolen forgotten broken ready important sensitive random unique temporary
  require requires takes needs expects simple easy now again too yet still never always await new return env test`.split(
    /\s+/,
  ),
);
const TECHNICAL_TERM =
  /^(base(32|58|64)|sha-?\d|md5|utf-?\d|argon2|pbkdf2|aes-?\d|[hre]s\d{3}|oauth2|x509|1password|latin-?1|ed25519|u?int\d|\d+-?(bit|byte|char|digit)|v\d+\b)/i;

/** Such as `$TOKEN`, `<your key>` or `****`. */
export function isStandIn(value: string): boolean {
  return STAND_IN.test(value) || PLACEHOLDER.test(value);
}

export function isOrdinaryWord(value: string): boolean {
  return ORDINARY.has(value.toLowerCase()) || TECHNICAL_TERM.test(value);
}

/** A path, an address or a version: where a secret is, and not what it is. */
export function isLocation(value: string): boolean {
  if (/^(~|\.\.?|[A-Za-z]:)[/\\]|^[a-z][a-z+]{1,15}:\/\/|^[\^~>=<]*\d+\.[\dx]+(\.|$)/.test(value))
    return true;
  if (/^[\w./-]+\.(pem|key|crt|json|ya?ml|txt|[cm]?[jt]sx?|py|md|env|p12|jks)(:\d+)*$/.test(value))
    return true;
  if (/^\/(home|Users|tmp|var|private|mnt)\//.test(value)) return true;
  return /^\/[\w.-]+(\/[\w.-]*)*$/.test(value) && wordShare(value) >= 0.5;
}

/** A call, an index, a type or a property. */
export function isCode(value: string): boolean {
  if (/^[*&][A-Za-z.]+$/.test(value)) return true;
  return /^[!&*(]*[A-Za-z_$@][\w$]*((\??\.|::|->)[A-Za-z_$#][\w$]*)*([([<{]|!?$(?<=[.:>][\w$#]+!?))|^[([]|^(null|void|this)\W/.test(
    value,
  );
}

/** Made by a machine: little of it can be read as words. */
export function isGenerated(value: string, shortest: number): boolean {
  if (value.length < shortest || !/^[\w+/=.~%:$!@#^&*|?-]+$/.test(value) || !/[a-z]/i.test(value))
    return false;
  if (/^\d{4}-\d\d-\d\d/.test(value)) return false;
  if (/^[\da-f-]{16,}$/i.test(value)) return /\d/.test(value);
  const longestRun = Math.max(...value.split(/[-_./:,]/).map(({ length }) => length));
  const hasDigit = /\d/.test(value);
  return (longestRun >= 8 || (hasDigit && value.length >= 16)) && wordShare(value) < (hasDigit ? 0.62 : 0.5);
}

/** As people make them: letters, with a digit or a sign. */
export function isPasswordLike(value: string): boolean {
  return (
    value.length >= 6 && !/\s/.test(value) && /\p{L}/u.test(value) && /[\d!#%^&*+$]|@(?!.*\.)/.test(value)
  );
}

/** Whether a value is so unlike a word that it can be masked wherever else it turns up. */
export function isDistinctive(value: string): boolean {
  return (
    value.length >= 8 &&
    value.length <= 4000 &&
    !/^(~|\.\.?\/|https?:\/\/[^@?]*$)|[()\s]/.test(value) &&
    !(value.startsWith("/") && isLocation(value)) &&
    /[a-z]/i.test(value) &&
    (/\d/.test(value) || value.length >= 20 || isPasswordLike(value))
  );
}

/** Whether the value is itself a name, as in `API_KEY = "apiKey"` and `secret: "JWT_SECRET"`. */
export function isAnotherName(value: string, name: string): boolean {
  if (/^[A-Z]+(_[A-Z]+\d{0,2})+$/.test(value)) return true;
  if (!/^[A-Za-z_.:-]+$/.test(value)) return false;
  const own = new Set(wordsOf(name));
  return (
    /[a-z]/i.test(value) &&
    wordsOf(value).every((word) => own.has(word) || /^(x|api|access|auth|key|token|current|new)$/.test(word))
  );
}

/** How much of a value's letters and digits are in pieces that could be words. */
function wordShare(value: string): number {
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const lengthOf = (some: string[]): number => some.reduce((sum, { length }) => sum + length, 0);
  const isWord = (piece: string): boolean =>
    /^(by|to|of|is|id|in|on|db|jwt|ssh|ssl|rsa|passphrase|tls|html?|http|pwd|cfg|ctx|src|str)$/i.test(
      piece,
    ) ||
    (piece.length >= 3 && /[aeiouy]/i.test(piece) && !/[^aeiouy]{5}|q[^ul]|[jvx][^aeiouypct]/i.test(piece));
  return lengthOf(pieces.filter(isWord)) / (lengthOf(pieces) || 1);
}
