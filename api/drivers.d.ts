import { Driver, DriverRegistry, Engine } from "@offshoot/runtime";
import { StoreOptions } from "@offshoot/session-manager";
interface Program {
  command: string;
  args?: readonly string[];
  env?: NodeJS.ProcessEnv;
}
interface AcpAgent extends Program {
  name: string;
  title?: string | undefined;
  sandbox?: {
    allowedHosts?: readonly string[];
    readable?: readonly string[];
    variables?: readonly string[];
  };
}
export declare function acpDriver({ name, title, sandbox: needs, ...start }: AcpAgent): Driver;
interface AgentsOptions {
  first?: readonly (Driver | (Engine & {
    readonly name: string;
  }))[];
  store?: StoreOptions;
}
export declare function allAgents({ first, store }?: AgentsOptions): DriverRegistry;
type ProgramChoice = Partial<Program> | (() => Partial<Program>);
export declare function claudeDriver(program?: ProgramChoice): Driver;
export declare function codexDriver(program?: ProgramChoice): Driver;
export type { AcpAgent, AgentsOptions, Program, ProgramChoice };