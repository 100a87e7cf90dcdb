import { Engine } from "@offshoot/runtime";
import { SessionManager, StoreOptions } from "@offshoot/session-manager";
interface PiEngineOptions {
  agentDir?: string;
  trustProject?: boolean;
}
export declare function createPiEngine(options?: PiEngineOptions): Engine & {
  readonly name: "pi";
};
interface ExtensionFile {
  path: string;
  installed: boolean;
}
export declare function findExtension(agentDir?: string): ExtensionFile;
export declare function installExtension(module: string, agentDir?: string): ExtensionFile;
export declare function removeExtension(agentDir?: string): ExtensionFile;
export declare function chatInPi(session: SessionManager, piArguments?: readonly string[], store?: StoreOptions): Promise<number>;
export type { ExtensionFile, PiEngineOptions };