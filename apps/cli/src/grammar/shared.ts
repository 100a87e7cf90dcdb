import { type Command, Option } from "commander";
import { collect } from "./option-values.ts";

export const SESSION = "a path, an id, the start or end of an id, a name, or . for the latest one here";
export const ENTRY = "an id, a label, or @N for the Nth prompt (@-1 is the last)";

export function define(program: Command, name: string, description: string, examples: string[]): Command {
  const command = program.command(name).description(description);
  command.addHelpText("after", "\nEvery command also takes --json and --session-dir <dir>.");
  return addExamples(command, examples);
}

export function addExamples(command: Command, examples: string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((example) => `  offshoot ${example}`).join("\n")}`,
  );
}

export function addPoint(command: Command): Command {
  return command
    .addOption(
      new Option("--before <entry>", `keep what came before this entry: ${ENTRY}`).conflicts(["at", "after"]),
    )
    .addOption(new Option("--at <entry>", "keep this entry too").conflicts("after"))
    .option("--after <entry>", "keep this entry and the rest of its turn");
}

export function includeOption(description: string): Option {
  return new Option("--include <path>", `${description}; from the project's root, . for all; repeatable`)
    .argParser(collect)
    .conflicts("undo");
}

/** As in git, each further one is a paragraph. */
export function messageOption(description: string): Option {
  return new Option("-m, --message <text>", `the commit's message; ${description}`).argParser(
    (text: string, earlier: string | undefined) => (earlier === undefined ? text : `${earlier}\n\n${text}`),
  );
}

export const AGENTS = "pi, claude, codex, or one from the settings";

/** The options of a command that runs one agent's turns. */
export function addAgent(command: Command): Command {
  const permissions = new Option(
    "--permissions <answer>",
    "when the agent asks to do something; ask, the default, refuses without a terminal",
  );
  return command
    .option("--agent <agent>", `${AGENTS}; by default the one that the branch is with`)
    .addOption(permissions.choices(["ask", "allow", "deny"]));
}
