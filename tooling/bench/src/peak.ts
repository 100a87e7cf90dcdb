import { existsSync, readFileSync } from "node:fs";

const STATUS = "/proc/self/status";

/** This process's largest resident size, in megabytes. On Linux, `maxRSS` would count its parent's too. */
export function ownPeak(): number {
  const kilobytes = existsSync(STATUS)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "latin1"))?.[1]
    : process.resourceUsage().maxRSS;
  return Number(kilobytes) / 1024;
}

/** Node's arguments that have a process print its peak as it exits. */
export const PRINT_PEAK: string[] = [
  "--import",
  `data:text/javascript,import { ownPeak } from "${import.meta.url}"; process.on("exit", () => console.error("peak", ownPeak()))`,
];

/** From what such a process wrote to standard error. */
export function peakIn(stderr: string): number {
  return Number(/^peak ([\d.]+)$/m.exec(stderr)?.[1]);
}
