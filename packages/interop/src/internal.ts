// For the drivers. Not public: any release may change it.
export { NativeSession } from "./driven/native-session.ts";
