// Helpers for Offshoot's own packages. Not public: any release may change it.
export { seal, unseal } from "./cache/sealed.ts";
export { type ByteSource, memorySource } from "./file/byte-source.ts";
export { openFile } from "./file/open-file.ts";
export { SessionDraft } from "./file/session-draft.ts";
export { forgetPlace, knownPlaces, notePlace } from "./places.ts";
export { locateStore } from "./store-location.ts";
export { isForkTitle } from "./titles.ts";
export { unreadableTrash } from "./trash.ts";
