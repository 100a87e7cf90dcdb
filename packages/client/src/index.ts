export { OffshootError } from "@offshoot/session-format";
export { type CallOptions, type OffshootClient, offshootClient } from "./call.ts";
export { type AgentClient, agentClient, type DataOf, type Reply, sendAgentCommand } from "./clients/agent.ts";
export { type BranchName, type ExperimentsClient, experimentsClient } from "./clients/experiments.ts";
export { type InteropClient, interopClient } from "./clients/interop.ts";
export { type SessionClient, sessionClient } from "./clients/session.ts";
export { type StoreClient, storeClient } from "./clients/store.ts";
export type { SessionEvent, StoreEvent, WireEvent } from "./event-types.ts";
export { storeEvents } from "./events.ts";
export type { RaceChanges, RaceRequest } from "./operations/experiments.ts";
export type {
  CommandRequest,
  CommandType,
  InputOf,
  OperationName,
  OutputOf,
  ProgressOf,
} from "./operations/table.ts";
export type { FinishedTurn, PromptAndWaitOptions } from "./prompt-and-wait.ts";
export type {
  AgentHooks,
  AgentInfo,
  Bisection,
  BisectProgress,
  Blame,
  BlameBlock,
  Block,
  BranchSummary,
  Cause,
  CommitResult,
  ComparedSide,
  Comparison,
  DialogAnswer,
  Exported,
  FamilyMap,
  FileChange,
  Folder,
  Garbage,
  Handoff,
  HooksStatus,
  ImportProgress,
  ImportResult,
  InboxItem,
  MergedAndCommitted,
  MergeResult,
  ModelInfo,
  ModelsReply,
  Operation,
  Permissions,
  Provider,
  Providers,
  PullRequestText,
  PullResult,
  PushResult,
  RaceRun,
  RaceStatus,
  Resources,
  Restored,
  Rewound,
  Row,
  Run,
  RuntimeState,
  SearchReply,
  ServerInfo,
  SessionDiff,
  SessionStatus,
  SessionsReply,
  SetUpProgress,
  SharedPlace,
  SharingProgress,
  SignInProgress,
  Split,
  Step,
  TakeDownResult,
  ToolBlock,
  Transcript,
  TrashedSession,
  TurnSummary,
  Undone,
  WholePrompt,
  Why,
  WhyBlock,
  WhyTurn,
  WireSessionInfo,
  WorktreePreview,
} from "./replies/all.ts";
export type { KeptRun } from "./replies/keeping.ts";
export type { ClientOptions } from "./request.ts";
