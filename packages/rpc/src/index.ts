export { type App, type AppOptions, createApp } from "./http/app.ts";
export { type RunningServer, type ServeOptions, serve } from "./http/serve.ts";
export { defaultRegistry, type RegistryOptions, SessionRegistry } from "./sessions/registry.ts";
export { AgentSessionWrapper } from "./sessions/wrapper.ts";
export { type StdioOptions, serveStdio } from "./stdio.ts";
