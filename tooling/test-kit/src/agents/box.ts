import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import type { Server } from "node:http";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { scratchFolder, scratchRepository } from "../scratch.ts";
import { type AgentModel, agentModel } from "./model.ts";
import { openNetwork, SYSTEM_PATH } from "./network.ts";
import { agentsFolder, isInstalled, programPath, REAL_AGENTS, type RealAgent } from "./programs.ts";
import { setUpAgents } from "./settings.ts";
import { openTerminal, type Terminal } from "./terminal.ts";

const inCheckout = (path: string): string => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

/** All that is on the box's `PATH` besides the system's tools. */
const PROGRAMS = {
  claude: programPath("claude"),
  codex: programPath("codex"),
  pi: inCheckout("node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js"),
  offshoot: inCheckout("apps/cli/bin.mjs"),
  node: process.execPath,
};

/** Claude Code then asks neither the user nor a model before it uses these tools. */
const CLAUDE_MAY = ["--allowedTools", "Bash,Read,Edit,Write", "--permission-mode", "default"];

/** What shows once an agent's terminal takes a prompt. */
const READY: Record<RealAgent, RegExp> = { claude: /^❯/m, codex: /^› [\s\S]*scripted/m };

export interface RunOptions {
  /** By default, the box's project. */
  cwd?: string;
  /** Added to the box's environment. */
  env?: Record<string, string>;
}

export interface Ran {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface TurnOptions extends RunOptions {
  /** The id of a session to go on with. */
  resume?: string;
  /** More arguments for the agent. */
  args?: string[];
}

/** A place to run the real agents: a scratch home, an environment of its own, and a network with only the scripted model on it. */
export interface AgentBox extends Disposable {
  home: string;
  /** The project, which both agents trust. */
  cwd: string;
  model: AgentModel;
  /** The whole environment of what runs inside. */
  env: Record<string, string>;
  /** The path of `claude`, `codex`, `pi`, `offshoot` or `node`. A command's first word may also be just that name. */
  pathOf(program: keyof typeof PROGRAMS): string;
  /** What starts a program inside, for a driver that starts it by itself. */
  program(name: string): { command: string; args: string[]; env: Record<string, string> };
  spawn(command: readonly string[], options?: RunOptions): ChildProcessWithoutNullStreams;
  /** Runs a command to its end, with `input` or nothing on its standard input. */
  run(command: readonly string[], options?: RunOptions & { input?: string }): Promise<Ran>;
  /** Runs `offshoot` with `--json`, and gives what it printed. It fails if the command does. */
  offshoot(...args: string[]): Promise<unknown>;
  /** One turn with no terminal. It fails if the agent does, or if the model refused a request. */
  turn(agent: RealAgent, prompt: string, options?: TurnOptions): Promise<{ sessionId: string; text: string }>;
  terminal(command: readonly string[], options?: RunOptions): Promise<Terminal>;
  /** An agent's own terminal, once it is ready for a prompt. */
  agentTerminal(agent: RealAgent, options?: TurnOptions): Promise<Terminal>;
  /** Has one more server of the test's listen inside. Returns its URL there. */
  serve(server: Server): Promise<string>;
}

export interface BoxOptions {
  /** By default, a new repository with one commit. */
  cwd?: string;
  /** More folders for the agents to trust. */
  trusted?: string[];
}

export async function openAgentBox({
  cwd = scratchRepository(),
  trusted = [],
}: BoxOptions = {}): Promise<AgentBox> {
  if (!REAL_AGENTS.every(isInstalled))
    throw new Error(
      `The pinned agents are not in ${agentsFolder}. Run npm run test:agents, or set OFFSHOOT_TEST_AGENTS.`,
    );
  // In a test this is the test's own home, so the library sees what the agents write. Anywhere else it is a new one.
  const home = /[\\/]offshoot-test-\w+$/.test(homedir()) ? homedir() : scratchFolder();
  const [bin, temporary] = [scratchFolder(), scratchFolder(tmpdir())];
  for (const [name, path] of Object.entries(PROGRAMS)) symlinkSync(path, join(bin, name));
  const network = await openNetwork();
  const [model, modelServer] = agentModel();
  const servers = [modelServer];
  const env = {
    ...setUpAgents(home, await network.serve(modelServer), [cwd, ...trusted]),
    HOME: home,
    PATH: `${bin}:${SYSTEM_PATH}`,
    TMPDIR: temporary,
    SHELL: "/bin/bash",
    LANG: "C.UTF-8",
  };
  let terminals = 0;

  const box: AgentBox = {
    home,
    cwd,
    model,
    env,
    pathOf: (program) => join(bin, program),
    program(name) {
      const [command = "", ...rest] = network.enter;
      return { command, args: [...rest, name in PROGRAMS ? join(bin, name) : name], env };
    },
    spawn([program = "", ...args], options = {}) {
      const { command, args: first } = box.program(program);
      return spawn(command, [...first, ...args], {
        cwd: options.cwd ?? cwd,
        env: { ...env, ...options.env },
      });
    },
    async run(command, options) {
      const child = box.spawn(command, options);
      child.stdin.on("error", () => undefined).end(options?.input);
      const [stdout, stderr, [status]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "exit"),
      ]);
      return { status, stdout, stderr };
    },
    async offshoot(...args) {
      const { status, stdout, stderr } = await box.run(["offshoot", ...args, "--json"]);
      if (status !== 0) throw new Error(`offshoot ${args[0]} ended with ${status}.\n${stdout}${stderr}`);
      return JSON.parse(stdout);
    },
    async turn(agent, prompt, options = {}) {
      const refused = model.rejected.length;
      const { status, stdout, stderr } = await box.run(turnCommand(agent, prompt, options), options);
      if (status !== 0 || model.rejected.length > refused)
        throw new Error(
          [`${agent} ended with ${status}.`, ...model.rejected.slice(refused), stderr, stdout].join("\n"),
        );
      const events = stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      if (agent === "claude") return { sessionId: events.at(-1).session_id, text: events.at(-1).result };
      const reply = events.findLast(({ item }) => item?.type === "agent_message");
      return { sessionId: events[0].thread_id, text: reply?.item.text ?? "" };
    },
    terminal(command, options) {
      const socket = join(temporary, `tmux-${++terminals}`);
      return openTerminal(async (...args) => {
        const { status, stdout, stderr } = await box.run(
          ["tmux", "-u", "-f", "/dev/null", "-S", socket, ...args],
          options,
        );
        if (status !== 0) throw new Error(`tmux ${args.join(" ")} failed: ${stderr}`);
        return stdout;
      }, command);
    },
    async agentTerminal(agent, { resume, args = [], ...options } = {}) {
      const own =
        agent === "claude"
          ? [...CLAUDE_MAY, ...(resume ? ["--resume", resume] : [])]
          : resume
            ? ["resume", resume]
            : [];
      const terminal = await box.terminal([box.pathOf(agent), ...own, ...args], options);
      await terminal.waitFor(READY[agent]);
      return terminal;
    },
    serve(server) {
      servers.push(server);
      return network.serve(server);
    },
    [Symbol.dispose]() {
      network.close();
      for (const server of servers) server.close().closeAllConnections();
    },
  };
  return box;
}

function turnCommand(agent: RealAgent, prompt: string, { resume, args = [] }: TurnOptions): string[] {
  return agent === "claude"
    ? [
        "claude",
        ...CLAUDE_MAY,
        ...args,
        "--output-format",
        "json",
        ...(resume ? ["--resume", resume] : []),
        "-p",
        "--",
        prompt,
      ]
    : [
        "codex",
        "exec",
        "--json",
        "--skip-git-repo-check",
        ...args,
        ...(resume ? ["resume", resume] : []),
        "--",
        prompt,
      ];
}
