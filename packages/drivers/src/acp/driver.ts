import type { Driver } from "@offshoot/runtime";
import type { Program } from "../program.ts";

export interface AcpAgent extends Program {
  name: string;
  title?: string | undefined;
}

export function acpDriver({ name, title }: AcpAgent): Driver {
  return { name, title, open: () => Promise.reject(new Error("Not built")) };
}
