import { Readable, Writable } from "node:stream";
import { Engine } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
interface McpOptions {
  input: Readable;
  output: Writable;
  cwd?: string;
  allProjects?: boolean;
  write?: boolean;
  store?: SessionStore;
  engine?: Engine;
  version?: string;
  signal?: AbortSignal;
}
export declare function serveMcp(options: McpOptions): Promise<void>;
export type { McpOptions };