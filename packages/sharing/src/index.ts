export type { SharingProgress } from "./connection.ts";
export type { FoundSecret } from "./pack/secrets.ts";
export type { PulledSession, PullOptions, PullResult } from "./pull.ts";
export type { PushedSession, PushOptions, PushResult } from "./push.ts";
export type { SharedPlace } from "./records.ts";
export { type Remotes, Sharing, type SharingOptions } from "./sharing.ts";
export type { TakeDownOptions, TakeDownResult } from "./take-down.ts";
export type { Destination } from "./transport/transport.ts";
