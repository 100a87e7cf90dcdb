import { closeSync, copyFileSync, fsyncSync, openSync } from "node:fs";

export function syncedCopy(source: string, target: string): void {
  copyFileSync(source, target);
  const file = openSync(target, "r+");
  fsyncSync(file);
  closeSync(file);
}
