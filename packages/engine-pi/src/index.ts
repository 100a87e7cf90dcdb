export { createPiEngine, type PiEngineOptions } from "./engine.ts";
export { chatInPi } from "./terminal.ts";
