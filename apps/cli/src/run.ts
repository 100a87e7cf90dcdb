import { CommanderError } from "commander";
import { buildProgram } from "./program.ts";
import { printError, printJson } from "./terminal/output.ts";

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
    if (!(error instanceof CommanderError)) return reportFailure(error, json);
    if (error.exitCode === 0) return 0;
    if (json) printJson({ error: error.message.replace(/^error: /, ""), code: "USAGE" });
    return EXIT_USAGE;
  }
}

async function reportFailure(error: unknown, json: boolean): Promise<number> {
  const { OffshootError } = await import("@offshoot/session-format");
  const { message, code, detail } =
    error instanceof OffshootError
      ? error
      : {
          message: `Offshoot hit a fault of its own: ${error}`,
          code: "INTERNAL",
          detail: error instanceof Error ? error.stack : undefined,
        };
  if (json) printJson({ error: message, code, detail });
  printError({ message, code, detail });
  return EXIT_FAILURE;
}
