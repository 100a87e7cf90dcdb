import { availableParallelism } from "node:os";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { bestEffort } from "@offshoot/disk";
import { decodeScan, type StampedScan } from "../file/index-cache.ts";

/** A worker takes about as long to start as this many bytes take to scan. */
const BYTES_PER_WORKER = 48 * 1024 * 1024;
const MAX_WORKERS = 4;

export interface ScanJob {
  paths: readonly string[];
  home: string;
  /** The position in `paths` of the next file that nobody has claimed. */
  next: Int32Array;
  port: MessagePort;
}

/**
 * Yields every path once, roughly in order, with its scan if a worker made one. The caller scans the rest,
 * and never waits: a worker that is slow, fails or cannot start only leaves it more to do.
 */
export function* shareScanning(
  paths: readonly string[],
  bytes: number,
  home: string,
): Generator<[string, StampedScan?]> {
  const next = new Int32Array(new SharedArrayBuffer(4));
  const count = Math.min(
    availableParallelism() - 1,
    MAX_WORKERS,
    paths.length - 1,
    Math.floor(bytes / BYTES_PER_WORKER),
  );
  const helpers = Array.from({ length: Math.max(0, count) }).flatMap(
    () => bestEffort(() => startWorker(paths, home, next)) ?? [],
  );
  const pending = new Set(paths);

  function* finished(): Generator<[string, StampedScan?]> {
    for (const { port } of helpers) {
      for (let received = receiveMessageOnPort(port); received; received = receiveMessageOnPort(port)) {
        const [path, encoded]: [string, Uint8Array] = received.message;
        if (pending.delete(path))
          yield [path, decodeScan(Buffer.from(encoded.buffer, encoded.byteOffset, encoded.length))];
      }
    }
  }

  try {
    for (let path = claim(paths, next); path !== undefined; path = claim(paths, next)) {
      pending.delete(path);
      yield [path];
      yield* finished();
    }
    for (const path of pending) {
      yield* finished();
      if (pending.delete(path)) yield [path];
    }
  } finally {
    // Workers stop at their next claim. Ending one by force could leave a temporary file of the cache.
    Atomics.store(next, 0, paths.length);
    for (const { port } of helpers) port.close();
  }
}

export function claim(paths: readonly string[], next: Int32Array): string | undefined {
  return paths[Atomics.add(next, 0, 1)];
}

function startWorker(paths: readonly string[], home: string, next: Int32Array): { port: MessagePort } {
  const { port1, port2 } = new MessageChannel();
  const workerData: ScanJob = { paths, home, next, port: port2 };
  const worker = new Worker(new URL("./scan-worker.js", import.meta.url), {
    workerData,
    transferList: [port2],
    execArgv: [],
  });
  worker.on("error", () => undefined).unref();
  return { port: port1 };
}
