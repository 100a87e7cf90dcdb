/** Node's arguments that have a process print its largest resident size as it exits. */
export const PRINT_PEAK: string[] = [
  "--import",
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))',
];

/** In megabytes, from what such a process wrote to standard error. */
export function peakIn(stderr: string): number {
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}
