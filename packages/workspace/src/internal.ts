// Helpers for Offshoot's own packages. Not public: any release may change them.
export { type CommandResult, runCommand } from "./command.ts";
export { namesIn, readRecord, realPath, writeRecord } from "./store/disk.ts";
export { isHeld, tryLock, whileLocked } from "./store/locks.ts";
export { within } from "./store/paths.ts";
export { sweepTemporaries, temporaryIn } from "./store/temporaries.ts";
