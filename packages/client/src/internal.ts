// The declarations of the operations, for the server that implements them. Not public: any release may change it.

export { DEFAULT_PORT } from "./default-port.ts";
export { readLines } from "./lines.ts";
export * from "./operations/branching.ts";
export * from "./operations/commits.ts";
export * from "./operations/compat/pi.ts";
export * from "./operations/compat/pi-web.ts";
export * from "./operations/declare.ts";
export * from "./operations/experiments.ts";
export * from "./operations/fields.ts";
export * from "./operations/files.ts";
export * from "./operations/history.ts";
export * from "./operations/hooks.ts";
export * from "./operations/inbox.ts";
export * from "./operations/interop.ts";
export * from "./operations/machine.ts";
export * from "./operations/recall.ts";
export * from "./operations/restoring.ts";
export * from "./operations/sessions.ts";
export * from "./operations/set-up.ts";
export * from "./operations/sharing.ts";
export * from "./operations/table.ts";
export * from "./operations/tools.ts";
export * from "./operations/transcripts.ts";
export * from "./operations/turns.ts";
export * from "./operations/why.ts";
export * from "./replies/all.ts";
export * as REPLIES from "./replies/all.ts";
