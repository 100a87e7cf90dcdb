import { HooksOptions } from "@offshoot/hooks";
import { Engine, Runtime } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import { CommandType, SessionEvent, WireEvent } from "@offshoot/client";
import { FieldsOf, Ordering } from "@offshoot/client/internal";
import { Readable, Writable } from "node:stream";
interface LiveContext {
  runtime: Runtime;
  publish(event: SessionEvent): void;
  noteSession(id: string, file: string): void;
}
interface Frame {
  id: string;
  json: string;
}
declare class EventChannel {
  #private;
  lastUsed: number;
  get readerCount(): number;
  publish(event: WireEvent): void;
  trim(): void;
  close(): void;
  read(greeting: WireEvent | undefined, lastId: string | undefined, signal: AbortSignal): AsyncGenerator<Frame>;
}
type Command = { [Type in CommandType]: {
  type: Type;
  fields: FieldsOf<Type>;
}; }[CommandType];
export declare class AgentSessionWrapper {
  #private;
  readonly sessionId: string;
  readonly publish: (event: SessionEvent) => void;
  constructor(runtime: Runtime, channel: EventChannel, onDestroy: (cleanedUp: Promise<void>) => void);
  get runtime(): Runtime | undefined;
  get isBusy(): boolean;
  get idleMs(): number;
  execute({ type, fields }: Command, noteSession: LiveContext["noteSession"]): Promise<unknown>;
  use<Result>(work: (runtime: Runtime) => Promise<Result>, type?: CommandType): Promise<Result>;
  inTurn<Result>(ordering: Ordering, work: (runtime: Runtime) => Promise<Result>): Promise<Result>;
  destroy(): void;
  shutdown(): Promise<void>;
}
interface RegistryOptions {
  idleMs?: number;
}
export declare class SessionRegistry {
  #private;
  constructor({ idleMs }?: RegistryOptions);
  get(id: string): AgentSessionWrapper | undefined;
  wrappers(): AgentSessionWrapper[];
  runningIds(): string[];
  acquire(id: string, load: () => Promise<Runtime>): Promise<AgentSessionWrapper>;
  release(id: string): Promise<void>;
  settled(id: string): Promise<void>;
  channel(id: string): EventChannel;
  closeChannel(id: string): void;
  shutdown(): Promise<void>;
}
declare global {
  var __piSessions: SessionRegistry | undefined;
}
export declare function defaultRegistry(): SessionRegistry;
interface ServiceOptions {
  store?: SessionStore;
  registry?: SessionRegistry;
  engine?: Engine;
  hooks?: Omit<HooksOptions, "store">;
}
interface GuardOptions {
  token: string | null;
  allowedHosts?: readonly string[];
}
interface AppOptions extends ServiceOptions, GuardOptions {
  webRoot?: string;
  notice?: string;
  command?: string;
}
interface App {
  fetch(request: Request): Response | Promise<Response>;
  close(): Promise<void>;
}
export declare function createApp(options: AppOptions): App;
interface ServeOptions extends Partial<AppOptions> {
  port?: number;
  host?: string;
}
interface RunningServer {
  url: string;
  signInUrl: string;
  token: string | null;
  close(): Promise<void>;
}
export declare function serve({ port, host, store, ...options }?: ServeOptions): Promise<RunningServer>;
interface StdioOptions extends ServiceOptions {
  input: Readable;
  output: Writable;
  session?: string;
  cwd?: string;
  model?: string;
  thinkingLevel?: string;
  persist?: boolean;
  signal?: AbortSignal;
}
export declare function serveStdio(options: StdioOptions): Promise<void>;
export type { App, AppOptions, RegistryOptions, RunningServer, ServeOptions, StdioOptions };