// Disks on which two spellings of a name lead to one file. `.ci/with-disks` mounts them on Linux.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const DIFFERENCES = {
  case: { variable: "OFFSHOOT_TEST_CASE_DISK", names: ["A", "a"] },
  form: { variable: "OFFSHOOT_TEST_FORM_DISK", names: ["\u00e9", "e\u0301"] },
} as const;

export type Difference = keyof typeof DIFFERENCES;

export function ignores(folder: string, difference: Difference): boolean {
  const [written, asked] = DIFFERENCES[difference].names;
  const probe = mkdtempSync(join(folder, "offshoot-probe-"));
  try {
    writeFileSync(join(probe, written), "");
    return existsSync(join(probe, asked));
  } finally {
    rmSync(probe, { recursive: true });
  }
}

/** The folder that the environment names, or else the temporary folder if that will do, as on macOS. */
export function diskThatIgnores(difference: Difference): string | undefined {
  const { variable } = DIFFERENCES[difference];
  const named = process.env[variable];
  const folder = named || tmpdir();
  if (ignores(folder, difference)) return folder;
  if (named) throw new Error(`${variable} names ${named}, which does not ignore ${difference}.`);
  return undefined;
}
