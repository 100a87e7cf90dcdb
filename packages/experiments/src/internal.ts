// The attempt runner's seam, for `@offshoot/workers`. Not public: any release may change it.
export { noteCheck } from "./check.ts";
export { filesOf, type Lab } from "./lab.ts";
export { endingFor, runAttempt } from "./race/attempt/attempt.ts";
export { openParent } from "./race/attempt/job.ts";
export * from "./race/runners/events.ts";
export * from "./race/runners/orders.ts";
export type * from "./race/runners/runner.ts";
export { requireSandbox } from "./race/runners/sandboxed.ts";
