// The generated repository that checkpoints are measured on.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SCRATCH } from "./data.ts";

const FILES = 20_000;
const CHANGED = 10;
export const ROOT: string = join(SCRATCH, "repository");

const pathOf = (number: number): string =>
  join(ROOT, `package${number % 40}`, `module${number % 1000}`, `file${number}.ts`);
export const git = (...args: string[]): unknown =>
  execFileSync(
    "git",
    ["-c", "user.name=Bench", "-c", "user.email=bench@localhost", "-c", "gc.auto=0", ...args],
    { cwd: ROOT, stdio: "pipe" },
  );

export async function makeRepository(): Promise<void> {
  for (let number = 0; number < FILES; number++) {
    mkdirSync(dirname(pathOf(number)), { recursive: true });
    writeFileSync(
      pathOf(number),
      Array.from(
        { length: 60 },
        (_, line) => `export const value${line} = ${Math.sin(number * line)};\n`,
      ).join(""),
    );
  }
  // git reads again every file that is as young as its index.
  await setTimeout(1100);
  for (const command of ["init", "add .", "commit --message=All", "gc --quiet"]) git(...command.split(" "));
}

/** Changes ten files, and others in each round. */
export function changeFiles(round: number): void {
  for (let each = 0; each < CHANGED; each++)
    appendFileSync(pathOf(((round * CHANGED + each) * 7919) % FILES), `// ${round}\n`);
}
