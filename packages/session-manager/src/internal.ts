// What @offshoot/interop needs to read other files and write whole sessions. Not public: any release may change it.
export { readJson, writePrivateJson } from "./disk/home.ts";
export { bestEffort } from "./disk/io-errors.ts";
export { settledStampOf } from "./disk/stamp.ts";
export { type ByteSource, openFile } from "./file/byte-source.ts";
export { SessionDraft } from "./file/session-draft.ts";
export { canonical, resolvePath } from "./store-location.ts";
