export { OffshootError } from "@offshoot/session-format";
export type { Family, FamilyMember } from "./catalog/family.ts";
export type { ListedSession } from "./catalog/listing.ts";
export type { IndexProgress, SessionInfo, StoreProblem } from "./catalog/session-info.ts";
export type { Step } from "./catalog/steps.ts";
export type { Checkup } from "./checkup.ts";
export { isFollowing, setFollowing } from "./following.ts";
export type { ForkOptions, ForkResult } from "./fork/fork-types.ts";
export type { NewSession } from "./fork/write-fork.ts";
export type { SessionTreeNode } from "./nested-tree.ts";
export type { SearchHit, SearchResults } from "./search/hit.ts";
export {
  type RepairResult,
  SessionManager,
  type Store,
} from "./session-manager.ts";
export {
  type SearchOptions,
  type SessionList,
  SessionStore,
  type SessionStoreOptions,
} from "./session-store.ts";
export type { StoreOptions } from "./store-location.ts";
export type { TrashedSession } from "./trash.ts";
