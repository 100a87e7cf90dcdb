// Counts a process's steps (its changes to the disk, and the programs that it starts) and makes one go wrong.
import assert from "node:assert/strict";
import childProcess from "node:child_process";
import fs from "node:fs";
import { registerHooks, syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import * as z from "zod";

const CHANGES =
  "writeSync writeFileSync appendFileSync copyFileSync renameSync linkSync symlinkSync unlinkSync rmSync rmdirSync mkdirSync ftruncateSync fsyncSync fdatasyncSync chmodSync";
/** Of `fs/promises`. Files are synced through what `open` gives, and other work goes on during a `readFile`. */
const ASYNC_CALLS =
  "writeFile appendFile copyFile rename link symlink unlink rm rmdir mkdir chmod open readFile";

export const faultSchema = z.object({
  /**
   * `full` fails every write from its step on, and `short` has each of them take only half.
   * `kill-git` counts only programs, and kills the process together with the one that it is running.
   */
  kind: z.enum(["kill", "kill-git", "full", "short"]),
  step: z.number(),
});
export type Fault = z.infer<typeof faultSchema>;

type Call = (...args: unknown[]) => unknown;

/** The result goes on counting. @param folder Only calls on what lies in this count. */
export function inject(fault: Fault | undefined, folder = ""): { steps: number; programs: number } {
  const counts = { steps: 0, programs: 0 };
  let isInside = false;

  function wrap(owner: object, name: string): void {
    const real: Call = Reflect.get(owner, name);
    const step: Call = (...args) => {
      counts.steps++;
      if (owner === childProcess && ++counts.programs === fault?.step && fault.kind === "kill-git")
        return killWith(real(...args));
      if (!fault || fault.kind === "kill-git" || counts.steps < fault.step) return real(...args);
      const isWrite = name.startsWith("write");
      if (fault.kind === "short") return real(...(name === "writeSync" ? halved(name, args) : args));
      if (fault.kind === "full" && !isWrite) return real(...args);
      if (isWrite) real(...halved(name, args));
      if (name === "rm" || name === "rmSync") removeHalf(args);
      if (fault.kind === "kill") process.kill(process.pid, "SIGKILL");
      const error = Object.assign(new Error("ENOSPC: no space left on device"), {
        code: "ENOSPC",
        syscall: "write",
      });
      if (owner === fs.promises) return Promise.reject(error);
      throw error;
    };
    Reflect.set(owner, name, (...args: unknown[]) => {
      // Some of these call each other. Standard output and error are no part of the disk.
      if (isInside || args[0] === 1 || args[0] === 2) return real(...args);
      // Node reads modules through `readFile`, by their URLs.
      if (args[0] instanceof URL || !String(args[0]).startsWith(folder)) return real(...args);
      isInside = true;
      try {
        return step(...args);
      } finally {
        isInside = false;
      }
    });
  }

  for (const name of CHANGES.split(" ")) wrap(fs, name);
  for (const name of ASYNC_CALLS.split(" ")) wrap(fs.promises, name);
  for (const name of ["spawn", "execFile"]) wrap(childProcess, name);
  syncBuiltinESMExports();
  return counts;
}

/** As soon as git has a temporary file or a lock open, which is the worst moment; or else as it ends. */
function killWith(program: unknown): unknown {
  assert(program instanceof childProcess.ChildProcess);
  const descriptors = `/proc/${program.pid}/fd`;
  const isWriting = (): boolean => {
    try {
      return fs
        .readdirSync(descriptors)
        .some((fd) => /tmp_(obj|pack|idx)_|\/\.git\/.*\.lock$/.test(fs.readlinkSync(`${descriptors}/${fd}`)));
    } catch {
      return false;
    }
  };
  const watch = (): void => {
    if (!isWriting() && program.exitCode === null) return void setImmediate(watch);
    program.kill("SIGKILL");
    process.kill(process.pid, "SIGKILL");
  };
  setImmediate(watch);
  return program;
}

/** Removing a folder is one call, and a kill can come in the middle of it. */
function removeHalf([target, options]: unknown[]): void {
  const folder = String(target);
  if (!Object(options).recursive || !fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  const names = fs.readdirSync(folder);
  for (const name of names.slice(0, Math.ceil(names.length / 2)))
    fs.rmSync(join(folder, name), { recursive: true });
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
