import { execFileSync } from "node:child_process";
import { type Cells, milliseconds } from "./figures.ts";
import { median } from "./median.ts";
import { CLI } from "./serve.ts";

const STARTS = 31;

export function* measureStart(): Generator<Cells> {
  const time = (args: string[]): number => {
    const start = performance.now();
    execFileSync(process.execPath, args);
    return performance.now() - start;
  };
  const extra = Array.from({ length: STARTS }, () => time([CLI, "--version"]) - time(["--eval", ""]));
  yield ["`offshoot --version`", milliseconds(median(extra))];
}
