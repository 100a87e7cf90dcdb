// The arguments' names are those of pi, Claude Code and Codex.
const COMMAND = ["command", "cmd"];
const PATH = ["path", "file_path"];
const SHELL = /(?:^|[/\\])(?:(?:ba|z|da|k)?sh|fish|pwsh|powershell|cmd)(?:\.exe)?$/i;
const RUNS_SCRIPT = /^(?:-l?c|-command|\/c)$/i;
/** A patch alone, or a command that does nothing but apply one. */
const PATCH = /^\s*(?:apply_?patch\s+(?:<<\s*\S+\s+|["'])?)?(\*\*\* Begin Patch\r?\n)/;
const PATCH_END = /^(?:["']|\s+\w+)?\s*$/;
/** The line of a Codex patch that names a file. */
export const PATCHED_FILE: RegExp = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.*)/;

export type Arguments = Record<string, unknown>;

export interface Subject {
  /** The name of the argument that holds it. */
  argument: string;
  text: string;
}

/** What a tool call is about: the files that it patches, its command, what it searches for, its path, or else its first text. */
export function subjectOf(args: Arguments | undefined): Subject | undefined {
  const patch = patchOf(args);
  const files = patch?.text.split(/\r?\n/).flatMap((line) => PATCHED_FILE.exec(line)?.[1] ?? []) ?? [];
  if (patch && files.length > 0) return { argument: patch.argument, text: files.join(", ") };
  return commandOf(args) ?? firstText(args, ["pattern", ...PATH, ...Object.keys(args ?? {})]);
}

/** The command that a tool call runs, or the path that it works on, as pi, Claude Code and Codex name them. */
export function callSubject(args: Record<string, unknown> = {}): string | undefined {
  return (commandOf(args) ?? firstText(args, PATH))?.text;
}

/** The command that a tool call runs. Codex's `shell` gives it as a list of words, mostly a shell and its script. */
export function commandOf(args: Arguments | undefined): Subject | undefined {
  const words: unknown = args?.command;
  if (!Array.isArray(words) || !words.every((word) => typeof word === "string"))
    return firstText(args, COMMAND);
  const isScript = words.length > 2 && SHELL.test(words[0] ?? "") && RUNS_SCRIPT.test(words.at(-2) ?? "");
  return { argument: "command", text: isScript ? (words.at(-1) ?? "") : words.map(quotedIfNeeded).join(" ") };
}

/** The patch of Codex's `apply_patch`, which is a tool of its own, and in old versions a command. */
export function patchOf(args: Arguments | undefined): Subject | undefined {
  const words: unknown = args?.command;
  const given =
    Array.isArray(words) && /^apply_?patch$/.test(words[0]) && typeof words[1] === "string"
      ? { argument: "command", text: words[1] }
      : (firstText(args, ["input", "patch"]) ?? commandOf(args));
  const [opening, firstLine = ""] = PATCH.exec(given?.text.slice(0, 200) ?? "") ?? [];
  if (!given || opening === undefined) return undefined;
  const [patch = "", ...rest] = given.text.slice(opening.length - firstLine.length).split("\n*** End Patch");
  // A command that goes on after its patch is shown as a command, so that nothing that it ran is hidden.
  return PATCH_END.test(rest.join("\n*").trimEnd().slice(0, 200)) ? { ...given, text: patch } : undefined;
}

function quotedIfNeeded(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function firstText(args: Arguments | undefined, names: readonly string[]): Subject | undefined {
  for (const argument of names) {
    const text = args?.[argument];
    if (typeof text === "string") return { argument, text };
  }
  return undefined;
}
