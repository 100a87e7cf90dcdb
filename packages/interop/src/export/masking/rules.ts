// Secrets that are known by their shape, or by their place in a URL, a header or a command. secretlint knows more
// tokens, but only at their exact length, and a session often shows one cut short.
// The secret is each pattern's one group that has a name. Every repeat is bounded or cannot backtrack.

import { isCode, isGenerated, isOrdinaryWord, isPasswordLike, isStandIn } from "./values.ts";

export const ENV_VALUE = ".env value";
export const NAMED_SECRET = "secret by its name";

export interface Found {
  kind: string;
  start: number;
  end: number;
}

export interface Rule {
  kind: string;
  pattern: RegExp;
  /** Whether a match is one, where the pattern cannot say. */
  accepts?(secret: string): boolean;
}

/** Also after a line break that is written as `\n`, in JSON within a text. */
const START = String.raw`(?<=^|[^\w$]|\\[nt])`;

const token = (kind: string, source: string): Rule => ({
  kind,
  pattern: new RegExp(`${START}(?<secret>${source})`, "dg"),
  accepts: (secret) =>
    /[\dA-Z]|(\w)\1{7}|[a-z]{20}/.test(secret.slice(4)) && !isStandIn(secret.slice(0, 200)),
});

const isLiteral = (value: string): boolean => !isStandIn(value) && !isOrdinaryWord(value);
const isRandom = (value: string): boolean => isGenerated(value.slice(0, 200), 16) && !isStandIn(value);
const isChosen = (value: string): boolean =>
  isPasswordLike(value) && isLiteral(value) && !isCode(value) && !value.includes("/");

/** One word of a shell command. */
const WORD = String.raw`(?:\\?"(?<double>[^"\n]{1,200}?)\\?"|'(?<single>[^'\n]{1,200})'|(?<bare>[^\s"'\x60\\-][^\s"'\x60\\]{0,200}))`;
/** The arguments between a program and one of its flags, over continued lines too. */
const ARGUMENTS = String.raw`(?:[^\n|;&]|(?<=\\)\n){0,300}?\s`;

const password = (kind: string, source: string, flags = ""): Rule => ({
  kind,
  pattern: new RegExp(source, `dg${flags}`),
  accepts: isLiteral,
});
const inCommand = (source: string): Rule => password("password in a command", source);

export const RULES: Rule[] = [
  {
    kind: "private key",
    pattern:
      /(?<secret>-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:[^-]|-(?!----)){0,20000}?(?:-----END [A-Z ]{0,40}-----))/dg,
  },
  // One whose end was cut off.
  {
    kind: "private key",
    pattern:
      /(?<secret>-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\[nr]){1,12}(?:\d{1,5}[→\t:])?[\w+/=]{16,}){1,400})/dg,
  },
  {
    kind: "password in a URL",
    pattern:
      /:\/\/[^\s:/@"'<>]{0,200}:(?<secret>(?!\d{1,5}\/)(?:(?!:\/\/)[^\s"'<>]){1,200})@(?=[^\s@"'<>/]{1,255}(?:[\s"'<>/]|$))/dg,
    accepts: isLiteral,
  },
  token("Anthropic key", String.raw`sk-ant-[\w-]{12,}`),
  token("API key", String.raw`(?:sk|xai|pplx)-[\w-]{20,}|gsk_\w{20,}`),
  token("GitHub token", String.raw`gh[pousr]_\w{20,}|github_pat_\w{20,}`),
  token("GitLab token", String.raw`glpat-[\w-]{16,}`),
  token("AWS key", "(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])"),
  token("Google key", String.raw`AIza[\w-]{30,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}`),
  token("Stripe key", String.raw`[sr]k_(?:live|test)_\w{16,}|whsec_\w{20,}`),
  token("Slack token", String.raw`xox[abeoprs]-[\w-]{10,}|xapp-[\w-]{10,}`),
  token("package registry token", String.raw`npm_[A-Za-z0-9]{30,}|pypi-[\w-]{40,}|hf_[A-Za-z0-9]{30,}`),
  token("JSON web token", String.raw`(?<!-)eyJ[\w-]{8,4000}\.eyJ[\w-]{8,8000}\.[\w-]{8,}`),
  {
    kind: "authorization header",
    pattern:
      /(?:authorization["']?\s{0,3}[:=]\s{0,3}["']?(?:basic|token)|\bbearer) (?<secret>[\w.~+/=-]{12,})/dgi,
    accepts: (secret) => /[\d=]|.[A-Z]/.test(secret) && !isStandIn(secret) && !/^[A-Z_]+$/.test(secret),
  },
  {
    kind: "token in a URL",
    pattern: /:\/\/(?<secret>[\w.~%+-]{16,400})(?::(?:x-oauth-basic)?)?@/dg,
    accepts: isRandom,
  },
  {
    kind: "token in a URL",
    pattern:
      /(?:hooks\.slack\.com\/[a-z]{1,12}\/\w{1,20}\/\w{1,20}\/|\/api\/webhooks\/\d{1,24}\/|api\.telegram\.org\/bot)(?<secret>[\w:-]{16,200})/dg,
    accepts: isRandom,
  },
  {
    kind: "cookie",
    pattern:
      /(?:sess|auth|sid|remember|login)[\w.-]{0,40}=(?<=(?:[Cc]ookie|\s-b\s)[^\n]{0,400})(?<secret>[^\s;"'\\]{16,4000})/dg,
    accepts: isRandom,
  },
  {
    kind: NAMED_SECRET,
    pattern:
      / (?:is|as) (?:my|the|our|your) (?:\w{1,20} ){0,3}(?:key|token|secret|password)\b(?<=(?<![\w+/=-])(?<secret>[\w+/=-]{16,200})["'`]? (?:is|as) [\w ]{1,80})/dg,
    accepts: isRandom,
  },
  inCommand(
    String.raw`\b(?:curl|https?|xh)(?=\s)${ARGUMENTS}(?:-[a-zA-Z]{0,4}[uU]|-a|--(?:proxy-)?user|--auth)[ =]?\\?["']?[^\s:"']{0,100}:(?<secret>[^\s"'\x60\\]{1,200})`,
  ),
  {
    // A key that is sent as the user's name, with no password.
    kind: "password in a command",
    pattern: /\s(?:-u|--user) ["']?(?<secret>[\w-]{16,200}):(?![^\s"'])/dg,
    accepts: isRandom,
  },
  inCommand(String.raw`\b(?:mysql[a-z]{0,6}|mariadb(?:-dump)?|7za?|unrar)(?=\s)${ARGUMENTS}-p${WORD}`),
  inCommand(
    String.raw`\b(?:sshpass -p ?|(?:mongo[a-z]{0,8}|(?:docker|podman|az|oc|registry|cf) login)(?=\s)${ARGUMENTS}-p )${WORD}`,
  ),
  inCommand(
    String.raw`\b(?:redis-cli(?=\s)${ARGUMENTS}-a|(?:sqlcmd|bcp|(?:un)?zip|mosquitto_[ps]ub)(?=\s)${ARGUMENTS}-P|(?:ldap[a-z]{3,6}|add-[a-z]{7,8}-password)(?=\s)${ARGUMENTS}-w) ${WORD}`,
  ),
  inCommand(String.raw`\s-pass(?:in|out|word)? ["']?pass:(?<secret>[^\s"']{1,200})`),
  inCommand(
    String.raw`\b(?:echo|printf)(?: -n)? ${WORD} ?\|[^\n|]{0,200}?(?:--password-stdin|--with-token|sudo -S|chpasswd|secret (?:set|put|create))`,
  ),
  inCommand(
    String.raw`\s(?:-u|--user(?:name)?) [^\s-]\S{0,100} -p (?![\d.:]{1,40}(?:[\s/]|$))(?=\S{0,40}[\dA-Z])${WORD}`,
  ),
  inCommand(
    String.raw`\bhtpasswd -[a-zA-Z]{0,4}b[a-zA-Z]{0,4} (?:\S{1,200} ){1,2}${WORD}(?=\s{0,4}(?:$|[\n>|;&]))`,
  ),
  {
    kind: "password in a command",
    pattern: /\b(?:login|auth) (?<secret>[\w-]{20,200})(?!\S)/dg,
    accepts: isRandom,
  },
  inCommand(String.raw`\s-U ["']?[\w.\\/-]{1,60}%(?<secret>[^\s"']{1,200})`),
  inCommand(String.raw`\bnet user \S{1,60} (?![/*])${WORD}`),
  // Go's address of a MySQL server, and a line of `.pgpass`.
  password("password in a URL", String.raw`\w:(?<secret>[^\s:"']{1,100})@(?:tcp|unix)\(`),
  password(
    NAMED_SECRET,
    String.raw`^[\w.*-]{1,100}:(?:[56]432|\*):[\w*-]{1,64}:[\w*-]{1,64}:(?<secret>\S{1,200})$`,
    "m",
  ),
  password(
    NAMED_SECRET,
    String.raw`\b(?:jwt\.(?:sign|verify|encode|decode)|createHmac)\((?:["']sha\d{1,3}["']|[\w.]{1,40}|\{[^{}]{0,200}\}), ?(?=["'])${WORD}`,
  ),
  {
    // A user and a password, as people pass them on.
    kind: NAMED_SECRET,
    pattern:
      /\b(?:cred(?:ential)?s|log ?in|sign in)(?: are| is| with| as|:){1,2} \x60?[\w.@-]{1,60}\x60?(?: ?[/:] ?| and )\x60?(?<secret>[^\s\x60,]{6,100})/dgi,
    accepts: isChosen,
  },
  {
    kind: NAMED_SECRET,
    pattern:
      / (?:is|as|for) (?:my|the|our|your) (?:\w{1,20} ){0,3}password\b(?<=(?:^|\s)["'`]?(?<secret>[^\s"'`]{6,100})["'`]? (?:is|as|for) [\w ]{1,80})/dg,
    accepts: isChosen,
  },
  inCommand(`ConvertTo-SecureString (?:-String )?(?=["'])${WORD}`),
  password(NAMED_SECRET, String.raw`\bIDENTIFIED (?:WITH \w{1,40} )?BY (?=["'])${WORD}`, "i"),
  // A user and a password, as a pair of arguments.
  password(
    NAMED_SECRET,
    String.raw`(?:(?:auth ?= ?|BasicAuth|basic_auth|Credentials?|\.login|\.authenticate)\(|(?:getConnection|new PDO|mysqli_connect|new mysqli)\([^,\n]{1,200}, ?)(?:["'][^"'\n]{1,100}["']|[\w.]{1,40}), ?(?=["'])${WORD}`,
  ),
];

/** A whole line of a `.env` file, after a line number, a file's name or a diff's sign. */
export const ENV_LINE =
  /^(?:[^\s=]{0,200}\.env[\w.]{0,30}:)?[-+#> \t]{0,12}(?:\d{1,6}[→\t:| ][ \t]{0,4})?(?:export )?[A-Za-z_][\w.]{0,80}[ \t]?=[ \t]?(?:"(?<double>[^"]{1,8000})"|'(?<single>[^']{1,8000})'|(?<bare>[^\s"'=][^\r\n]*))/dgm;

export const NAMES_ENV_FILE = /(?<![\w$])\.env(?:\b|rc\b)|[\w-]\.env\b(?<!process\.env|meta\.env)(?![.[])/;
