import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import * as z from "zod";
import { SCRATCH } from "./data.ts";

export const CLI: string = join(import.meta.dirname, "../../../apps/cli/bin.mjs");
export const PLACE = { agentDir: join(SCRATCH, "agent"), home: join(SCRATCH, "home") };
/** For a process that must see nothing of the real home folder. */
export const ENVIRONMENT: NodeJS.ProcessEnv = {
  PATH: process.env.PATH,
  HOME: PLACE.home,
  OFFSHOOT_HOME: PLACE.home,
  PI_CODING_AGENT_DIR: PLACE.agentDir,
  PI_OFFLINE: "1",
};

const printedSchema = z.object({ url: z.string(), signInUrl: z.string(), token: z.string() });

export interface Served extends z.infer<typeof printedSchema> {
  pid: number;
}

/** Runs a new `offshoot serve`, in a process of its own, for as long as `measure` takes. */
export async function whileServing<Result>(measure: (server: Served) => Promise<Result>): Promise<Result> {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0", "--json"], {
    env: ENVIRONMENT,
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const printed = printedSchema.parse(JSON.parse(String(await once(server.stdout, "data"))));
    return await measure({ ...printed, pid: server.pid ?? 0 });
  } finally {
    server.kill();
    await once(server, "exit");
  }
}
