import { runWorker } from "@offshoot/workers";
import { openEngine } from "../support/engine.ts";
import { stopSignal } from "../support/signals.ts";
import { withCommands } from "../terminal/advice.ts";
import { printNotes, reserveOutput } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";

interface WorkerOptions {
  database: string;
  concurrency?: number;
  sandbox: boolean;
  allowHost?: string[];
  name?: string;
}

export async function worker({
  database,
  concurrency,
  sandbox,
  allowHost,
  name,
}: WorkerOptions): Promise<void> {
  reserveOutput();
  await runWorker({
    ...{ database, concurrency, sandbox, name },
    allowedHosts: allowHost,
    engine: openEngine(),
    signal: stopSignal(),
    onNote: (note) => printNotes([safeLine(withCommands(note))]),
  });
}
