// Claude Code and Codex, which are given a branch as a session in their own format.

import type { Completion, Conversation, Driver, DriverSession, ModelInfo } from "@offshoot/runtime";
import { endProcesses } from "./agent-process.ts";
import type { AgentSession } from "./agent-session.ts";
import type { CompletionRequest } from "./complete.ts";
import { findProgram, type Program, requireProgram } from "./program.ts";
import type { VersionedProgram } from "./version.ts";

/** What differs between the two. It is loaded only once that agent is used. */
interface Protocol {
  open(
    program: VersionedProgram,
    session: DriverSession,
    native: Promise<AgentSession>,
  ): Promise<Conversation>;
  listModels(program: VersionedProgram, cwd: string): Promise<ModelInfo[]>;
  complete(program: VersionedProgram, request: CompletionRequest): Promise<Completion>;
}

/** The program to run, or a function that gives it each time. What is left out is as in the user's own terminal. */
export type ProgramChoice = Partial<Program> | (() => Partial<Program>);

const CLAUDE: VersionedProgram = {
  title: "Claude Code",
  command: "claude",
  oldestVersion: "2.1.280",
  installAdvice:
    "Install it with `npm install -g @anthropic-ai/claude-code`, or give its path in Offshoot's settings.",
  updateAdvice: "Run `claude update`.",
};

const CODEX: VersionedProgram = {
  title: "Codex",
  command: "codex",
  oldestVersion: "0.160.0",
  installAdvice: "Install it with `npm install -g @openai/codex`, or give its path in Offshoot's settings.",
  updateAdvice: "Update it, as with `npm install -g @openai/codex@latest`.",
};

/** Runs the user's own Claude Code, with its sign-in, settings and tools. */
export function claudeDriver(program: ProgramChoice = {}): Driver {
  return {
    ...nativeDriver("claude", CLAUDE, program, () => import("./claude/driver.ts")),
    reportsCost: true,
  };
}

/** Runs the user's own Codex, with its sign-in, settings and tools. It says nothing of cost. */
export function codexDriver(program: ProgramChoice = {}): Driver {
  return nativeDriver("codex", CODEX, program, () => import("./codex/driver.ts"));
}

function nativeDriver(
  name: "claude" | "codex",
  usual: VersionedProgram,
  choice: ProgramChoice,
  load: () => Promise<Protocol>,
): Driver {
  const program = (): VersionedProgram => {
    const { command = usual.command, args, env } = typeof choice === "function" ? choice() : choice;
    return { ...usual, command, args, env };
  };
  return {
    name,
    title: usual.title,
    canBeReadOnly: true,
    isInstalled: () => findProgram(program()) !== undefined,
    listModels: async (cwd) => (await load()).listModels(program(), cwd),
    complete: async (request) => (await load()).complete(program(), request),
    endProcesses,
    canConfine: true,
    async open(session) {
      requireProgram(program());
      const protocol = await load();
      // Its session is made ready while the agent starts, if it can start without.
      const native = import("@offshoot/interop/internal/driven").then(({ NativeSession }) =>
        NativeSession.open(name, session.stored),
      );
      const settled = native.catch(() => undefined);
      if (session.sandbox)
        return (await import("./sandbox/confine-native.ts")).openConfined({
          name,
          program: program(),
          sandbox: session.sandbox,
          native: await native,
          open: (confined, own) => protocol.open(confined, session, Promise.resolve(own)),
        });
      return protocol.open(program(), session, native).catch(async (error: unknown) => {
        (await settled)?.discard();
        throw error;
      });
    },
  };
}
