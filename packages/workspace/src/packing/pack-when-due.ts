// Packing that nobody asks for. It has a process of its own, since a hook or a command ends long before it would.
import { spawn } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { bestEffort, isHeld } from "@offshoot/disk";
import type { Objects } from "../store/objects.ts";
import { packedBytes } from "./inventory.ts";
import { packingLock } from "./repack.ts";

const LEAST_BYTES = 64 * 2 ** 20;
/** Packing copies the old pack, so a large store waits for longer. */
const LEAST_SHARE_OF_PACKED = 1 / 4;
/** A loose object or ref takes a block of the disk, however small it is. */
const BLOCK_BYTES = 4096;
/** Besides its files, a snapshot has a few trees, a list of what it left out, and two refs. */
const BLOCKS_PER_SNAPSHOT = 6;

/** Roughly what has been saved since the last packing. Processes that write it at once only put that off a little. */
export const tallyFile = ({ directory }: Objects): string => join(directory, "unpacked");

/** Counts what a snapshot has saved, and starts the packer if that has grown large. It never throws. */
export async function packWhenDue(objects: Objects, saved: { files: number; bytes: number }): Promise<void> {
  const path = tallyFile(objects);
  const before = Number(bestEffort(() => readFileSync(path, "utf8"))) || 0;
  const bytes = before + saved.bytes + (saved.files + BLOCKS_PER_SNAPSHOT) * BLOCK_BYTES;
  const isDue = bytes > LEAST_BYTES && bytes > (await packedBytes(objects)) * LEAST_SHARE_OF_PACKED;
  bestEffort(() => {
    if (!isDue || isHeld(packingLock(objects))) return writeFileSync(path, String(bytes));
    rmSync(path, { force: true });
    startPacker(resolve(objects.home));
  });
}

function startPacker(home: string): void {
  const program = fileURLToPath(new URL("checkpoint-packer.js", import.meta.url));
  // Someone else's bundle or executable may hold this code. There, only `gc` packs.
  if (!existsSync(program) || !/^node/i.test(basename(process.execPath))) return;
  const packer = spawn(process.execPath, [program, home], {
    cwd: home,
    detached: true,
    stdio: "ignore",
    windowsHide: true,
  });
  packer.on("error", () => undefined).unref();
  if (packer.pid) setPriority(packer.pid, constants.priority.PRIORITY_BELOW_NORMAL);
}
