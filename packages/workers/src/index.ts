export { connectWorkers } from "./starter/connect.ts";
export { runWorker, type WorkerOptions } from "./worker/worker.ts";
