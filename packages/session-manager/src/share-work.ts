// Shares the reading of many files with worker threads, for a caller that is synchronous.
import { availableParallelism } from "node:os";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { bestEffort } from "@offshoot/disk";
import { Claims } from "./claims.ts";

/** A worker takes about as long to start as this many bytes take to scan. */
const BYTES_PER_WORKER = 48 * 1024 * 1024;
const MAX_WORKERS = 4;

/** Work on one file that any thread can do. `scan-worker.ts` lists them all. */
export interface FileWork<Result> {
  name: string;
  /** How many files may be done before the caller wants them. Their results wait in memory. */
  mostAhead: number;
  /** Its result must be one that can be sent between threads. */
  run(path: string, home: string): Result;
}

export interface WorkerOrders {
  name: string;
  paths: readonly string[];
  home: string;
  counters: Int32Array;
  port: MessagePort;
}

/**
 * Yields each file's path in order, with the work's result. Where there is none, the caller does the work, and so learns of
 * any error. This never waits for a worker: one that is slow, fails or cannot start only leaves more to do here.
 */
export function* shareWork<Result>(
  work: FileWork<Result>,
  files: readonly { path: string; size: number }[],
  home: string,
): Generator<[string, Result | undefined], void> {
  const paths = files.map(({ path }) => path);
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  const claims = new Claims();
  const count = Math.min(
    availableParallelism() - 1,
    MAX_WORKERS,
    paths.length - 1,
    Math.floor(bytes / BYTES_PER_WORKER),
  );
  const ports = Array.from({ length: Math.max(0, count) }).flatMap(
    () => bestEffort(() => startWorker({ name: work.name, paths, home, counters: claims.counters })) ?? [],
  );
  const results = new Map<number, Result | undefined>();

  /** While a worker has the file that is wanted, this thread does later ones. */
  const resultAt = (wanted: number): Result | undefined => {
    for (;;) {
      for (const port of ports) {
        for (let received = receiveMessageOnPort(port); received; received = receiveMessageOnPort(port)) {
          const [position, result]: [number, Result | undefined] = received.message;
          if (position >= wanted) results.set(position, result);
        }
      }
      if (results.has(wanted)) return results.get(wanted);
      const position = claims.take();
      if (position === undefined || position === wanted) return undefined;
      results.set(
        position,
        bestEffort(() => work.run(paths[position] ?? "", home)),
      );
    }
  };

  try {
    for (const [position, path] of paths.entries()) {
      claims.allowUpTo(Math.min(paths.length, position + work.mostAhead));
      yield [path, resultAt(position)];
      results.delete(position);
    }
  } finally {
    // Ending a worker by force could leave a temporary file of the cache.
    claims.close(paths.length);
    for (const port of ports) port.close();
  }
}

function startWorker(orders: Omit<WorkerOrders, "port">): MessagePort {
  const { port1, port2 } = new MessageChannel();
  const workerData: WorkerOrders = { ...orders, port: port2 };
  const worker = new Worker(new URL("./scan-worker.js", import.meta.url), {
    workerData,
    transferList: [port2],
    execArgv: [],
  });
  worker.on("error", () => undefined).unref();
  return port1;
}
