// For the drivers, which start sooner without the rest. Not public: any release may change it.
export { claimAdapted, wasContinuedByHand } from "./adapted-session.ts";
export { NativeSession } from "./native-session.ts";
