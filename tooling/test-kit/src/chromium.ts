import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./system.ts";

/** The shell is Chromium without its windows, and starts a page in a fraction of the time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** The system's own. Tests that need it skip without it. */
export const chromiumPath: string | undefined = findProgram(NAMES);

/** @param home Where Chromium may keep what it keeps outside its profile. */
export function launchChromium(home: string): Promise<Browser> {
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
  // With no graphics card, Chromium would emulate one, at a cost to every frame.
  return chromium.launch({ executablePath: chromiumPath, env, args: ["--disable-quic", "--disable-gpu"] });
}
