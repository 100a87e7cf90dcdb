// What can stand between a name and its value, in code, settings, commands and prose. Every repeat is bounded.

import type { NamedValue, Tie } from "./judge.ts";

/** A name and a value, with the text around them. */
export interface Site extends Omit<NamedValue, "tie"> {
  /** The name's line, up to its owner. */
  before: string;
  /** The `db.` of `db.password`. */
  owner: string;
  link: string;
  after: string;
}

interface Link {
  /** Sticky: it is tried where the name ends, and ends where the value or its quote begins. */
  pattern: RegExp;
  tieOf(site: Site): Tie | undefined;
}

const QUOTE = String.raw`\\?["'\x60]`;
const GAP = "[ \\t]{0,40}";
const BREAK = String.raw`(?:\s|\\[nr]){1,60}`;
/** The end of a name that is in quotes, brackets or bold type. */
const CLOSE = String.raw`(?:${QUOTE})?(?:[\])]|\*\*|\[\d{0,4}\])?`;
/** `: string`, ` string` in Go, ` As String`, and C#'s accessors. */
const TYPE = String.raw`(?:\??: ?[&\w][\w.<>[\]?&'| ]{0,40}| (?:string|\[\]byte|As String)| \{ get;[\w ;]{0,20}\})`;
/** What may wrap a literal: `String::from(`, `[]byte(`, `{` in JSX. */
const WRAPPER = String.raw`(?:(?:new )?(?:String(?:::from)?|\[\]byte|Buffer\.from|Secret\w{0,10}(?:::new)?|Some|str|TextEncoder\(\)\.encode)?\(|[{[])(?=${QUOTE})`;

/** Only a line's number, a file's name, a diff's sign or a dotted prefix stands before the name. */
const STARTS_LINE = /^(?:\S*:\d+[:-]|[ \t]*\d+[→\t:|])?[-+#>* \t]*["']?$/;
const ENDS_LINE = /^(?:[ \t]*(?:$|[\r\n]|\\[nr])|[ \t]+#)/;
const SETS_VARIABLE = /(?:^|\W)(?:ENV|ARG|setx|setenv|SetEnv|define|set(?: -\w+)*)\s+[\w.:/]*$/;
const PREDICATE = /(?:ed|ing|ble|ly|ive|ful|less|ent|ant|ous|al|ic)$/;

const isFlag = ({ owner, name }: Site): boolean => /^--?[A-Za-z]/.test(owner + name);
const isUpperCase = ({ name }: Site): boolean => name === name.toUpperCase();
const isWholeLine = ({ before, after }: Site): boolean => STARTS_LINE.test(before) && ENDS_LINE.test(after);
const link = (source: string, tieOf: Link["tieOf"] | Tie): Link => ({
  pattern: new RegExp(source, "y"),
  tieOf: typeof tieOf === "string" ? () => tieOf : tieOf,
});
const ifQuoted = ({ isQuoted }: Site): Tie => (isQuoted ? "literal" : "near");

function tieOfAssignment(site: Site): Tie | undefined {
  const { before, link, value, after, isQuoted } = site;
  // The first arm of `a ? "password" : "text"`.
  if (/\? ["']$/.test(before) && link.includes(" :")) return undefined;
  // The message of `${NAME:?message}`.
  if (link === ":" && before.endsWith("${")) return undefined;
  if (isQuoted) return "literal";
  if (link === "=" && (isFlag(site) || isUpperCase(site) || /[?&;=#]$/.test(before))) return "literal";
  // With spaces around the sign, `user.password = other` is more often code than a setting.
  const isProperty =
    /^(?:self|this)\./.test(site.owner) ||
    (/^(?:user|account|form|data|model|obj|u)\.$/.test(site.owner) && link.includes(" ="));
  if (isWholeLine(site) && !isProperty) return isUpperCase(site) ? "literal" : "word";
  if (link === "=" && !isProperty && !/(?:[(,] ?)$/.test(before) && /^(?:[\s"']|$)/.test(after))
    return "word";
  return /^[,;)]|^ [|=}]/.test(after) && /^[\w$]+$/.test(value) ? "near" : "loose";
}

function tieOfSpace(site: Site): Tie {
  const { name, before, value, isQuoted } = site;
  // In a program's help, a flag is followed by a word in capitals or by its description.
  if (isFlag(site)) return /^[A-Z_]+$/.test(value) || site.link.length > 1 ? "near" : "literal";
  if (SETS_VARIABLE.test(before) && /[A-Z_.]/.test(site.owner + name)) return "literal";
  if (
    isQuoted &&
    (isUpperCase(site) ||
      (/[a-z](?:[A-Z]|_[a-z])/.test(name) && !site.link.startsWith("`") && !site.after.startsWith("`")) ||
      /\b(?:with|encrypted|(?:has|have|using|use|with|try) (?:the|a)) $/i.test(before))
  )
    return "literal";
  // As often a verb.
  if (name === "pass") return /\b(?:user|login)/i.test(before) ? "loose" : "near";
  const isDirective = /^[a-z_-]+$/.test(name) && (name !== "password" || /^\s+$/.test(before));
  if (
    /\b(?:login|connect|user(?:name)?) (?!and |or )\S+\s+$/.test(before) ||
    (isDirective && site.nameClass === "password" && isWholeLine(site))
  )
    return "word";
  return "loose";
}

function tieOfSentence({ nameClass, link, value, isQuoted, after }: Site): Tie {
  if (nameClass !== "password" || !/\b(?:is|was|to be)\b|^ to /.test(link)) return "loose";
  if (isQuoted) return link.endsWith("`") || after.startsWith("`") ? "word" : "literal";
  const endsSentence = /^(?:[.,;)]?[ \t]*(?:$|\n)|[.,] | and )/.test(after);
  return endsSentence && !link.startsWith(" to ") && !PREDICATE.test(value) && !value.includes("-")
    ? "word"
    : "loose";
}

export const LINKS: Link[] = [
  // name = value, name: value, name => value
  link(
    `${CLOSE}${GAP}(?:=>|:=|<-|\\?=|=(?![=~])|:(?![:-]))(?:\\*\\*)?${GAP}(?:\\*\\*)?(?:${WRAPPER})?`,
    tieOfAssignment,
  ),
  // name: Type = "value", and a value on the next line
  link(`${CLOSE}${TYPE}?${GAP}=(?:${BREAK})?(?:${WRAPPER})?`, ifQuoted),
  // A default: env.NAME || "value", ${NAME:-value}
  link(`${CLOSE}${GAP}(?:\\|\\|=?|\\?\\?=?|\\?:|or )${GAP}`, (site) =>
    /(?:\|\| "|`)$/.test(site.before) ? undefined : ifQuoted(site),
  ),
  link(":(?![?+])[-=]?", ({ before }) => (/\$\{[\w.]*$/.test(before) ? "literal" : undefined)),
  link(`${CLOSE}${GAP}[!=]==?${GAP}`, ({ isQuoted, nameClass }) =>
    isQuoted && nameClass === "password" ? "literal" : "near",
  ),
  // setenv("NAME", "value"), ["--flag", "value"]
  link(`${QUOTE},(?:${BREAK})?(?=${QUOTE})`, (site) => {
    if (isFlag(site)) return /\s/.test(site.value) ? undefined : "literal";
    return /(?:set|put|add|define|env|get|fetch|header|fill|type)\w*\(\\?["']#?$/i.test(site.before)
      ? "literal"
      : "near";
  }),
  // setPassword("value")
  link(`\\((?=${QUOTE})`, ({ name, owner, nameClass }) => {
    if (/^(?:set|with)/i.test(name) || (owner !== "" && /^(?:password|apiKey|secret)$/.test(name)))
      return "literal";
    return nameClass === "password" ? "loose" : "near";
  }),
  // password{"value"}, in C++
  link('\\{(?=")', ifQuoted),
  // <name>value</name>, and a property list's <key>name</key><string>value</string>
  link(`(?:</key>(?:${BREAK})?<string)?>(?:<!\\[CDATA\\[)?`, ({ before, link, after }) =>
    /^(?:\]\]>)?<\//.test(after) && (link.startsWith("<") || /<(?:\w+:)?$|name="$/.test(before))
      ? "literal"
      : undefined,
  ),
  // The name in one field and the value in the next, as in XML, Kubernetes and Terraform
  link(
    `(?:${QUOTE})?(?:,| \\{)?(?:${BREAK})?(?:${QUOTE})?(?:\\w{1,12}:)?(?:[vV]alue|default)(?:${QUOTE})?${GAP}[:=]${GAP}`,
    (site) => (site.isQuoted || ENDS_LINE.test(site.after) ? "literal" : "near"),
  ),
  link(`(?:${QUOTE})?>`, ({ before, after }) =>
    /name="$/.test(before) && after.startsWith("</") ? "literal" : undefined,
  ),
  // A row of a table
  link(`${CLOSE}${GAP}\\|${GAP}`, ({ before }) => (/^\s*\|/.test(before) ? "loose" : undefined)),
  // --flag value, ENV NAME value, and "the token abc123"
  link(`${CLOSE}[ \\t]{1,40}`, tieOfSpace),
  // "The password for the database is value"
  link(
    String.raw`${CLOSE}(?: (?:for|of|on|in|at|to|from|I|we|you|that|which)(?: [^\s:]{1,40}){1,6}?| \([^()\n]{1,40}\))?(?: (?:is|was|to|be|as|(?:should|will|must) be)(?: now| still| just| set to)?:? |: | [-–—=→]>? )(?:\*\*)?`,
    tieOfSentence,
  ),
  // On a later line, in a code block or a YAML block, or as the value of the next flag
  link(
    String.raw`${CLOSE}(?: [\w']{1,20}){0,6}?[:.]?(?:\*\*)?(?: [|>][-+]?| \\)?[ \t]{0,4}(?:\r?\n|\\n)(?:${BREAK})?(?:\x60{3}\w{0,12}${BREAK})?(?:- )?`,
    ({ after, nameClass }) =>
      nameClass !== "possible" && /^["'`]?[ \t]*(?:$|[\r\n]|\\n)/.test(after) ? "near" : undefined,
  ),
  link(" (?:--body|--value|-b)[ =]", "literal"),
];
