export { requireSandbox } from "./availability.ts";
export { type Allowances, allowancesSchema, type SandboxOptions } from "./options.ts";
export { WorktreeSandbox } from "./worktree-sandbox.ts";
