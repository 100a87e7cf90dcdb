// The arguments' names are those of pi, Claude Code and Codex.
const COMMAND = ["command", "cmd"];
const PATH = ["path", "file_path"];

type Arguments = Record<string, unknown>;

export interface Subject {
  /** The name of the argument that holds it. */
  argument: string;
  text: string;
}

/** What a tool call is about: its command, what it searches for, its path, or else its first text. */
export function subjectOf(args: Arguments | undefined): Subject | undefined {
  return firstText(args, [...COMMAND, "pattern", ...PATH, ...Object.keys(args ?? {})]);
}

/** The command that a tool call runs, or the path that it works on, as pi, Claude Code and Codex name them. */
export function callSubject(args: Record<string, unknown> = {}): string | undefined {
  return firstText(args, [...COMMAND, ...PATH])?.text;
}

function firstText(args: Arguments | undefined, names: readonly string[]): Subject | undefined {
  for (const argument of names) {
    const text = args?.[argument];
    if (typeof text === "string") return { argument, text };
  }
  return undefined;
}
