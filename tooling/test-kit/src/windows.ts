import { onTestFinished, vi } from "vitest";

/** The imitation reads `/proc`. */
export const canImitateWindows: boolean = process.platform === "linux";

/** Until the test ends, each Node that it starts runs with `like-windows.mjs`. */
export function imitateWindows(): void {
  const before = process.env.NODE_OPTIONS;
  vi.stubEnv("NODE_OPTIONS", `--import=${new URL("like-windows.mjs", import.meta.url)}`);
  onTestFinished(() => void vi.stubEnv("NODE_OPTIONS", before));
}
