export * from "./builders.ts";
export * from "./damage.ts";
export * from "./random-session.ts";
export * from "./scratch.ts";
export * from "./scripted-model.ts";
export * from "./shared-files.ts";
export * from "./toy-engine.ts";
