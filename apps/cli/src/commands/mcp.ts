import { type McpOptions, serveMcp } from "@offshoot/mcp";
import manifest from "../../package.json" with { type: "json" };
import { reserveOutput, resultStream } from "../terminal/output.ts";
import { type GlobalOptions, openStore } from "./context.ts";
import { openEngine } from "./engine.ts";
import { stopSignal } from "./signals.ts";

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
