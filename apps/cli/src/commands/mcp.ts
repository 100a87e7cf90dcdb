import { type McpOptions, serveMcp } from "@offshoot/mcp";
import manifest from "../../package.json" with { type: "json" };
import { type GlobalOptions, openStore } from "../support/context.ts";
import { openEngine } from "../support/engine.ts";
import { stopSignal } from "../support/signals.ts";
import { reserveOutput, resultStream } from "../terminal/output.ts";

export async function mcp(options: GlobalOptions & Pick<McpOptions, "write" | "allProjects">): Promise<void> {
  reserveOutput();
  await serveMcp({
    input: process.stdin,
    output: resultStream(),
    store: openStore(options),
    engine: openEngine(),
    write: options.write,
    allProjects: options.allProjects,
    version: manifest.version,
    signal: stopSignal(),
  });
}
