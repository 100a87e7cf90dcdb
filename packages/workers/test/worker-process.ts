// A worker as a process of its own, with its options as one JSON argument.
import { createPiEngine } from "@offshoot/engine-pi";
import { runWorker } from "@offshoot/workers";

const closing = new AbortController();
process.on("SIGTERM", () => closing.abort());
await runWorker({
  ...JSON.parse(process.argv[2]),
  engine: createPiEngine(),
  signal: closing.signal,
  onNote: console.log,
});
