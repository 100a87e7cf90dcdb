// A thread that `shareWork` starts.
import { workerData } from "node:worker_threads";
import { bestEffort } from "@offshoot/disk";
import { SCANNING } from "./catalog/scanning.ts";
import { Claims } from "./claims.ts";
import { READING_PASSAGES } from "./search/file-passages.ts";
import type { WorkerOrders } from "./share-work.ts";

const { name, paths, home, counters, port }: WorkerOrders = workerData;
const work = [SCANNING, READING_PASSAGES].find((each) => each.name === name);
const claims = new Claims(counters);

for (let position = claims.takeWhenAllowed(); position < paths.length; position = claims.takeWhenAllowed())
  port.postMessage([position, bestEffort(() => work?.run(paths[position] ?? "", home))]);
