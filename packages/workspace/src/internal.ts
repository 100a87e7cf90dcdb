// Helpers for Offshoot's own packages. Not public: any release may change them.
export { runCommand } from "./command.ts";
export { worktreesFolder } from "./worktrees/record.ts";
