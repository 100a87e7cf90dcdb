// For Offshoot's own packages. Not public: any release may change it.
export { claimAdapted, wasContinuedByHand } from "./driven/adapted-session.ts";
export { NativeSession } from "./driven/native-session.ts";
export { quoteMasker } from "./export/masking/mask-quotes.ts";
export { Masker } from "./export/masking/masker.ts";
