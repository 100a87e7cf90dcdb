// Counts a process's steps (its changes to the disk, and the programs that it starts) and makes one go wrong.
import childProcess from "node:child_process";
import fs from "node:fs";
import { registerHooks, syncBuiltinESMExports } from "node:module";
import * as z from "zod";

const CHANGES =
  "writeSync writeFileSync appendFileSync copyFileSync renameSync linkSync symlinkSync unlinkSync rmSync rmdirSync mkdirSync ftruncateSync fsyncSync fdatasyncSync";

export const faultSchema = z.object({
  /** `full` fails every write from its step on. `short` has each of them take only half. */
  kind: z.enum(["kill", "full", "short"]),
  step: z.number(),
});
export type Fault = z.infer<typeof faultSchema>;

type Call = (...args: unknown[]) => unknown;

/** Returns a function that gives the number of steps so far. */
export function inject(fault: Fault | undefined): () => number {
  let steps = 0;
  let isInside = false;

  function wrap(owner: object, name: string): void {
    const real: Call = Reflect.get(owner, name);
    const step: Call = (...args) => {
      steps++;
      if (!fault || steps < fault.step) return real(...args);
      const isWrite = name.startsWith("write");
      if (fault.kind === "short") return real(...(name === "writeSync" ? halved(name, args) : args));
      if (fault.kind === "full" && !isWrite) return real(...args);
      if (isWrite) real(...halved(name, args));
      if (fault.kind === "kill") process.kill(process.pid, "SIGKILL");
      throw Object.assign(new Error("ENOSPC: no space left on device"), { code: "ENOSPC", syscall: "write" });
    };
    Reflect.set(owner, name, (...args: unknown[]) => {
      // Some of these call each other. Standard output and error are no part of the disk.
      if (isInside || args[0] === 1 || args[0] === 2) return real(...args);
      isInside = true;
      try {
        return step(...args);
      } finally {
        isInside = false;
      }
    });
  }

  for (const name of CHANGES.split(" ")) wrap(fs, name);
  for (const name of ["spawn", "execFile"]) wrap(childProcess, name);
  syncBuiltinESMExports();
  return () => steps;
}

function halved(name: string, [target, data, ...rest]: unknown[]): unknown[] {
  const bytes = data instanceof Uint8Array ? data : Buffer.from(String(data));
  if (name !== "writeSync") return [target, bytes.subarray(0, bytes.length / 2), ...rest];
  const [offset = 0, length = bytes.length - Number(offset), position] = data === bytes ? rest : [];
  return [target, bytes, offset, Math.ceil(Number(length) / 2), position];
}

/** Has files written in place, and not beside and then renamed, to show that the harness notices. */
export function removeSafeguard(): void {
  registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      if (!url.endsWith("/atomic-file.js")) return loaded;
      const source = String(loaded.source)
        .replace(/(this\.#temporary =).*/, "$1 path;")
        .replace('"wx"', '"w"');
      return { ...loaded, source };
    },
  });
}
