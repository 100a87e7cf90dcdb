// What secretlint has no rule for, or too strict a one: it knows tokens by their exact length, and a session often
// shows one cut short. The secret is each pattern's group `secret`. Every repeat is bounded or cannot backtrack.

export interface Rule {
  kind: string;
  pattern: RegExp;
  /** Whether a match is one, where the pattern cannot say. */
  accepts?(secret: string): boolean;
}

/** Also after a line break that is written as `\n`, in JSON within a text. */
const START = String.raw`(?<=^|[^\w$]|\\[nt])`;
export const SENSITIVE_NAME =
  /secret|passw|passphrase|(?:^|_)pass$|_pwd|token(?!s|iz)|credential|(?:api|access|private|signing|encryption|master|license)[_-]?key|_key$|_auth$|dsn$|salt$/i;

const token = (kind: string, source: string): Rule => ({
  kind,
  pattern: new RegExp(`${START}(?<secret>${source})`, "dg"),
  accepts: (secret) => /[\dA-Z]|(\w)\1{7}|[a-z]{20}/.test(secret.slice(4)),
});

/** Not a stand-in such as `$TOKEN` or `<your key>`, and not code. */
export function isLiteral(value: string): boolean {
  return !/^(\$|<|%|\{|\[masked|\*+$|\.{3}|process\.env|os\.environ|(true|false|null|none|undefined)$)/i.test(
    value,
  );
}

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
  token("JSON web token", String.raw`eyJ[\w-]{8,4000}\.eyJ[\w-]{8,8000}\.[\w-]{8,}`),
  {
    kind: "authorization header",
    pattern:
      /(?:authorization["']?\s{0,3}[:=]\s{0,3}["']?(?:basic|token)|\bbearer) (?<secret>[\w.~+/=-]{12,})/dgi,
    accepts: (secret) => /[\d=]|.[A-Z]/.test(secret),
  },
];

/** `NAME=value`, as in a shell or a `.env` file. */
export const ASSIGNMENT = new RegExp(
  String.raw`${START}(?<name>[A-Za-z_]\w{0,80})=(?:\\?"(?<double>[^"\n]{1,4000}?)\\?"|'(?<single>[^'\n]{1,4000})'|(?<bare>[^\s"'\\=\x60][^\s"'\\\x60]{0,4000}))`,
  "dg",
);

/** A whole line of a `.env` file, after a line number, a file's name or a diff's sign. */
export const ENV_LINE =
  /^(?:[^\s=]{0,200}\.env[\w.]{0,30}:)?[-+#> \t]{0,12}(?:\d{1,6}[→\t:| ][ \t]{0,4})?(?:export )?[A-Za-z_][\w.]{0,80}[ \t]?=[ \t]?(?:"(?<double>[^"]{1,8000})"|'(?<single>[^']{1,8000})'|(?<bare>[^\s"'=][^\r\n]*))/dgm;

/** `name: "value"` and the like, in code and in settings. */
export const SETTING = new RegExp(
  String.raw`${START}(?<name>[A-Za-z_][\w-]{0,80})\\?["']?(?:[ \t]{0,3}[:=][ \t]{0,3}\\?["'](?<quoted>[^\s"'\\]{6,400})\\?["']|(?:: | = )(?<bare>(?=[^\s]{0,400}\d)[\w+/=!@#%^&*-]{8,400})(?=[\s"']|$))`,
  "dg",
);

export const NAMES_ENV_FILE = /(?<![\w$])\.env(?:\b|rc\b)|[\w-]\.env\b(?<!process\.env|meta\.env)(?![.[])/;
