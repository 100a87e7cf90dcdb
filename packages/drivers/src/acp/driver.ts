import type { Driver } from "@offshoot/runtime";
import { endProcesses } from "../agent-process.ts";
import { findProgram, type NamedProgram, type Program } from "../program.ts";

/** An agent that speaks the Agent Client Protocol on its standard input and output. */
export interface AcpAgent extends Program {
  name: string;
  title?: string | undefined;
}

/** Runs any such agent, with its own sign-in, settings and tools. The protocol's SDK is loaded only once one is used. */
export function acpDriver({ name, title = name, ...start }: AcpAgent): Driver {
  const program: NamedProgram = {
    ...start,
    title,
    installAdvice: `Install it, or correct agents.${name}.command in Offshoot's settings.`,
  };
  return {
    name,
    title,
    isInstalled: () => findProgram(program) !== undefined,
    listModels: async (cwd) => (await import("./models.ts")).listModels(name, program, cwd),
    open: async (session) => (await import("./open.ts")).open(program, session),
    endProcesses,
  };
}
