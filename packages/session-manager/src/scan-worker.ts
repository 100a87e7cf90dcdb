import { workerData } from "node:worker_threads";
import { bestEffort } from "@offshoot/disk";
import { encodeScan } from "../file/index-cache.ts";
import { SessionFile } from "../file/session-file.ts";
import { claim, type ScanJob } from "./scan-pool.ts";

const { paths, home, next, port }: ScanJob = workerData;

for (let path = claim(paths, next); path !== undefined; path = claim(paths, next)) {
  // A file that fails here is left to the main thread, which reports why.
  const scan = bestEffort(() => new SessionFile(path, home).scan);
  if (!scan) continue;
  // A Buffer may be a window on a shared pool, all of which would be sent.
  const encoded = new Uint8Array(encodeScan(scan));
  port.postMessage([path, encoded], [encoded.buffer]);
}
