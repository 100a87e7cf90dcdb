// The operations, for the CLI and the MCP server to run in their own process. Not public: any release may change it.

export { describeError } from "./describe-error.ts";
export { branching } from "./operations/branching.ts";
export { commits } from "./operations/commits.ts";
export { experiments } from "./operations/experiments.ts";
export { files } from "./operations/files.ts";
export { history } from "./operations/history.ts";
export { hooks } from "./operations/hooks.ts";
export { interop } from "./operations/interop.ts";
export { type AnyOperation, perform } from "./operations/perform.ts";
export { restoring } from "./operations/restoring.ts";
export { sharing } from "./operations/sharing.ts";
export { OPERATIONS } from "./operations/table.ts";
export { origins } from "./operations/why.ts";
export { SessionRegistry } from "./sessions/registry.ts";
export { SessionService } from "./sessions/service.ts";
