import { whyNoNetwork } from "./network.ts";
import { isAcpInstalled, isInstalled, REAL_AGENTS } from "./programs.ts";

export type { Part, ProviderRequest, Reply } from "@offshoot/scripted-model";
export * from "./box.ts";
export { type AgentModel, type AgentScript, runsDollarLines, shellCall } from "./model.ts";
export { acpProgramPath, REAL_AGENTS, type RealAgent } from "./programs.ts";
export type { Terminal } from "./terminal.ts";

/** Tests that need the real programs skip without them. `npm run test:agents` installs them. */
export const hasAgents: boolean = REAL_AGENTS.every(isInstalled) && whyNoNetwork() === undefined;

export const hasAcpAgent: boolean = hasAgents && isAcpInstalled();
