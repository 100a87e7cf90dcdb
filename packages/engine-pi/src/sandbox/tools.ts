// pi's tools, with every touch of a file made by a program in the sandbox. A check of the path here could be outrun by a link.
import { join, resolve } from "node:path";
import {
  type AgentSessionServices,
  createBashToolDefinition,
  createEditToolDefinition,
  createLocalBashOperations,
  createReadToolDefinition,
  createWriteToolDefinition,
  getShellConfig,
  type ToolDefinition,
} from "@earendil-works/pi-coding-agent";
import { within } from "@offshoot/disk";
import type { Confine, Sandbox } from "@offshoot/runtime";
import { runLaunch } from "@offshoot/workspace/internal";
import { internals } from "../pi-internals.ts";
import type { Shell } from "../shell-tools.ts";

const CONFINED = ["read", "bash", "edit", "write"];
/** What pi tells a command about its session. */
const SESSION_VARIABLES = [
  "PI_SESSION_ID",
  "PI_PROVIDER",
  "PI_MODEL",
  "PI_REASONING_LEVEL",
  "AI_AGENT",
  "PI_CODING_AGENT",
];

export interface ConfinedTools {
  /** They take the place of pi's own of the same names. */
  tools(variables: Record<string, string> | undefined): ToolDefinition[];
  /** The rest of pi's own, some of which start programs in a way that cannot be replaced. */
  excluded: string[];
  shell: Shell;
}

export async function confinedTools(
  sandbox: Sandbox,
  { cwd, agentDir, settingsManager, resourceLoader }: AgentSessionServices,
): Promise<ConfinedTools> {
  const skills = resourceLoader.getSkills().skills.map(({ baseDir }) => baseDir);
  const confine = await sandbox.confine({ readable: [join(agentDir, "bin"), ...skills], hidden: [agentDir] });
  const shell = shellIn(confine, getShellConfig(settingsManager.getShellPath()).shell);
  const files = filesIn(sandbox, confine);
  return {
    shell,
    excluded: [...internals.allToolNames].filter((name) => !CONFINED.includes(name)),
    tools: (variables = {}) =>
      [
        createBashToolDefinition(cwd, {
          commandPrefix: settingsManager.getShellCommandPrefix(),
          operations: shell(variables),
        }),
        createReadToolDefinition(cwd, {
          autoResizeImages: settingsManager.getImageAutoResize(),
          operations: files,
        }),
        createEditToolDefinition(cwd, { operations: files }),
        createWriteToolDefinition(cwd, { operations: files }),
        // The user's settings still say which tools are on.
      ].map((tool) => ({ ...tool, defaultActive: false })) as ToolDefinition[],
  };
}

/** pi still times, streams and stops the command. */
function shellIn(confine: Confine, shell: string): Shell {
  const outer = createLocalBashOperations({ shellPath: "/bin/sh" });
  const quote = (word: string): string => `'${word.replaceAll("'", String.raw`'\''`)}'`;
  return (variables) => ({
    exec(command, cwd, options) {
      const usual = options.env ?? internals.getShellEnv();
      const ofPi = Object.fromEntries(["PATH", ...SESSION_VARIABLES].map((name) => [name, usual[name]]));
      const launch = confine({ command: shell, args: ["-c", command], env: { ...ofPi, ...variables } });
      const line = `exec ${[launch.command, ...launch.args].map(quote).join(" ")}`;
      return outer.exec(line, cwd, { ...options, env: launch.env });
    },
  });
}

interface Files {
  readFile(path: string): Promise<Buffer>;
  writeFile(path: string, content: string): Promise<void>;
  detectImageMimeType(path: string): Promise<string | null>;
  access(): Promise<void>;
  mkdir(): Promise<void>;
}

function filesIn({ root, scratch }: Sandbox, confine: Confine): Files {
  const run = (script: string, path: string, input?: string): Promise<Buffer> =>
    runLaunch(confine({ command: "/bin/sh", args: ["-c", script, "sh", path] }), { cwd: root, input });
  return {
    readFile: (path) => run('cat -- "$1"', path),
    async writeFile(path, content) {
      // A write in a hidden folder would seem to succeed, and be gone with the next command.
      if ([root, scratch].every((folder) => within(folder, resolve(path)) === undefined))
        throw new Error(`${path} is outside the sandbox. Write only in ${root} or ${scratch}.`);
      await run('mkdir -p -- "$(dirname -- "$1")" && cat >"$1"', path, content);
    },
    detectImageMimeType: async (path) =>
      internals.detectSupportedImageMimeType(await run('head -c 65536 -- "$1"', path)),
    // Reading and writing do these, which spares a start of the sandbox.
    access: async () => undefined,
    mkdir: async () => undefined,
  };
}
