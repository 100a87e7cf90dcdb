// Helpers for Offshoot's own packages. Not public: any release may change them.
export { noteFired, noteTrouble } from "./activity.ts";
export { type HookedTurn, hookedTurns } from "./hooked-turns.ts";
