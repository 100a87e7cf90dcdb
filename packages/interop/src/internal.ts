// For the drivers. Not public: any release may change it.
export { claimAdapted, wasContinuedByHand } from "./driven/adapted-session.ts";
export { NativeSession } from "./driven/native-session.ts";
