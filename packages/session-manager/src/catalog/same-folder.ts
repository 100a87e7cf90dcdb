import { basename } from "node:path";
import { canonical } from "@offshoot/disk";

/**
 * A test for the spellings of one folder: `/tmp/a` and `/private/tmp/a` on macOS, `c:\a` and `C:\A` on Windows.
 * It asks the disk only about paths that end in the same name, since others may be on drives that are away.
 */
export function sameFolderAs(folder: string): (path: string) => boolean {
  const real = canonical(folder);
  const names = [folder, real].map(foldedName);
  const answers = new Map([folder, real].map((path) => [path, true]));
  return (path) => {
    const isSame = answers.get(path) ?? (names.includes(foldedName(path)) && canonical(path) === real);
    answers.set(path, isSame);
    return isSame;
  };
}

function foldedName(path: string): string {
  return basename(path).normalize().toLowerCase();
}
