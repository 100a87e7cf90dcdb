import * as z from "zod";
import { Confine, RunCommand, Sandbox, SandboxNeeds } from "@offshoot/workspace";
export declare const allowancesSchema: z.ZodObject<{
  allowedHosts: z.ZodOptional<z.ZodArray<z.ZodString>>;
  readable: z.ZodOptional<z.ZodArray<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>>>;
  variables: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strict>;
type Allowances = z.infer<typeof allowancesSchema>;
interface SandboxOptions extends Allowances {
  home: string;
  hidden?: readonly string[];
  env?: Record<string, string>;
}
export declare function requireSandbox(options: SandboxOptions): Promise<void>;
export declare class WorktreeSandbox implements Sandbox {
  #private;
  readonly root: string;
  readonly scratch: string;
  private constructor();
  static open(folder: string, options: SandboxOptions): Promise<WorktreeSandbox>;
  readonly run: RunCommand;
  makeFolder(): string;
  confine(needs?: SandboxNeeds): Promise<Confine>;
  close(): Promise<string[]>;
}
export type { Allowances, SandboxOptions };