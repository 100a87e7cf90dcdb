export * from "./builders.ts";
export * from "./damage.ts";
export * from "./matchers.ts";
export * from "./random-session.ts";
export * from "./scratch.ts";
export { runsPrompts } from "./scripted-model.ts";
export * from "./shared-files.ts";
export * from "./test-model.ts";
export * from "./toy-engine.ts";
