export { createPiEngine, type PiEngineOptions } from "./engine.ts";
export { type ExtensionFile, findExtension, installExtension, removeExtension } from "./install-extension.ts";
export { chatInPi } from "./terminal.ts";
