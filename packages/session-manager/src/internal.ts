// What @offshoot/interop needs to read other files and write whole sessions. Not public: any release may change it.
export type { ByteSource } from "./file/byte-source.ts";
export { openFile } from "./file/open-file.ts";
export { SessionDraft } from "./file/session-draft.ts";
