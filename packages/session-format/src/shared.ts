// What Offshoot's packages and apps all say and do alike. Not public: any release may change it.

export type { CheckNote } from "./schema/check.ts";
export { OWN_ENTRIES, type OwnEntryType } from "./schema/own-entries.ts";
