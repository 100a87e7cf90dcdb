// Runs in browsers and in Node. It must import nothing of the server's but types.
export type {
  Bisection,
  BisectProgress,
  Blame,
  BlameBlock,
  Cause,
  ComparedSide,
  Comparison,
  MergeResult,
  RaceRequest,
  RaceRun,
  RaceStatus,
  TurnSummary,
} from "@offshoot/experiments";
export type { Exported, ImportProgress, ImportResult } from "@offshoot/interop";
export type {
  DialogAnswer,
  Garbage,
  ModelInfo,
  Restored,
  RuntimeState,
  WholePrompt,
} from "@offshoot/runtime";
export type { Operation, Undone } from "@offshoot/session-files";
export type { Step, TrashedSession } from "@offshoot/session-manager";
export type { FileChange } from "@offshoot/workspace";
export { type AgentClient, agentClient, type DataOf, type Reply, sendAgentCommand } from "./client/agent.ts";
export { storeEvents } from "./client/events.ts";
export { type BranchName, type ExperimentsClient, experimentsClient } from "./client/experiments.ts";
export { type InteropClient, interopClient } from "./client/interop.ts";
export { type OperationsClient, operationsClient } from "./client/operations.ts";
export type { FinishedTurn, PromptAndWaitOptions } from "./client/prompt-and-wait.ts";
export type { ClientOptions } from "./client/request.ts";
export { type SessionClient, sessionClient } from "./client/session.ts";
export { type StoreClient, storeClient } from "./client/store.ts";
export type { CommandRequest, CommandType } from "./commands/schemas.ts";
export type { SessionEvent, StoreEvent } from "./event-types.ts";
export type { Folder } from "./http/folder-routes.ts";
export type { ModelsReply, SearchReply, ServerInfo, SessionsReply } from "./replies.ts";
export type { WireEvent } from "./sessions/event-channel.ts";
export type { BranchSummary } from "./views/branch-list.ts";
export type { FamilyMap, Run } from "./views/family-map.ts";
export type { Block, Row, ToolBlock } from "./views/rows.ts";
export type { WireSessionInfo } from "./views/session-info.ts";
export type { Split, Transcript } from "./views/transcript.ts";
