import { OffshootError } from "@offshoot/session-format";
import { printError, printJson } from "./terminal/output.ts";

export function reportFailure(error: unknown, json: boolean): void {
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
}
