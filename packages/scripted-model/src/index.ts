export type { ModelRequest } from "./chat-completions.ts";
export type { Part, ProviderRequest } from "./providers/protocol.ts";
export { type ProviderScript, scriptedProviders } from "./providers/provider.ts";
export type { Reply } from "./reply.ts";
export { type Script, type ScriptServer, serveScript } from "./server.ts";
