export { type AcpAgent, acpDriver } from "./acp/driver.ts";
export { type AgentsOptions, allAgents } from "./all-agents.ts";
export { claudeDriver, codexDriver, type ProgramChoice } from "./native-drivers.ts";
export type { Program } from "./program.ts";
