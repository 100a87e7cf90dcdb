import { ConnectWorkers } from "@offshoot/experiments/internal";
import { Engine } from "@offshoot/runtime";
export declare const connectWorkers: ConnectWorkers;
interface WorkerOptions {
  database: string;
  engine: Engine;
  concurrency?: number;
  sandbox?: boolean;
  allowedHosts?: string[];
  name?: string;
  home?: string;
  signal: AbortSignal;
  onNote?(note: string): void;
}
export declare function runWorker(options: WorkerOptions): Promise<void>;
export type { WorkerOptions };