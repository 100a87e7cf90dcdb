import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { OffshootError } from "@offshoot/session-format";

/** The first letter of the answer, in lower case. Empty for none, or for Ctrl-C. */
export async function askLetter(question: string): Promise<string> {
  using prompt = createInterface({ input: process.stdin, output: process.stderr });
  return (await prompt.question(question).catch(() => "")).trim().slice(0, 1).toLowerCase();
}

/** Asks a question whose answer is yes or no. Without a terminal, it throws. */
export async function confirm(question: string): Promise<boolean> {
  requireTerminal();
  return (await askLetter(`${question} [y/N] `)) === "y";
}

export function requireTerminal(): void {
  if (process.stdin.isTTY) return;
  throw new OffshootError(
    "INVALID_ARGUMENT",
    "There is no terminal to ask on, so nothing was changed. Add --yes, or --dry-run.",
  );
}

/** Opens the user's editor on a text. If that fails, the text stays as it was. */
export function editText(text: string, fileName = "summary.md"): string {
  const isWindows = process.platform === "win32";
  const editor = process.env.VISUAL || process.env.EDITOR || (isWindows ? "notepad" : "vi");
  const folder = mkdtempSync(join(tmpdir(), "offshoot-"));
  const file = join(folder, fileName);
  try {
    writeFileSync(file, `${text}\n`);
    const command = `${editor} "${isWindows ? "%OFFSHOOT_FILE%" : "$OFFSHOOT_FILE"}"`;
    const { status } = spawnSync(command, {
      shell: true,
      stdio: [0, 2, 2],
      env: { ...process.env, OFFSHOOT_FILE: file },
    });
    return status === 0 ? readFileSync(file, "utf8").trim() : text;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
