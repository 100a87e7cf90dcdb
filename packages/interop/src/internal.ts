// For the drivers, and for sharing. Not public: any release may change it.
export { NativeSession } from "./driven/native-session.ts";
export { Masker } from "./export/masking/masker.ts";
