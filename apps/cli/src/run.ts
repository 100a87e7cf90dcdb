import { CommanderError } from "commander";
import { buildProgram } from "./program.ts";
import { printJson } from "./terminal/output.ts";

const EXIT_FAILURE = 1;
const EXIT_USAGE = 2;

/** Runs a command line and returns its exit status. */
export async function run(args: readonly string[], version: string): Promise<number> {
  const endOfOptions = args.indexOf("--");
  const json = (endOfOptions < 0 ? args : args.slice(0, endOfOptions)).includes("--json");
  try {
    await buildProgram(version).parseAsync(args, { from: "user" });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (!(error instanceof CommanderError)) {
      (await import("./failure.ts")).reportFailure(error, json);
      return EXIT_FAILURE;
    }
    if (error.exitCode === 0) return 0;
    if (json) printJson({ error: error.message.replace(/^error: /, ""), code: "USAGE" });
    return EXIT_USAGE;
  }
}
