// Playwright drives only its own build of Firefox. Puppeteer drives any, through WebDriver BiDi.
import { join } from "node:path";
import { type Browser, launch } from "puppeteer-core";
import { findProgram } from "./system.ts";

/** The system's own. Tests that need it skip without it. */
export const firefoxPath: string | undefined = findProgram(["firefox-esr", "firefox"]);

/** With no proxy and no names, it can reach only an address that a test gives it. */
const NO_BACKGROUND_NETWORKING = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** @param home For its profile, and what it keeps outside that. */
export function launchFirefox(home: string): Promise<Browser> {
  return launch({
    browser: "firefox",
    executablePath: firefoxPath,
    userDataDir: join(home, "profile"),
    env: { PATH: process.env.PATH, HOME: home, MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" },
    extraPrefsFirefox: { ...NO_BACKGROUND_NETWORKING, "ui.prefersReducedMotion": 1 },
    defaultViewport: { width: 1280, height: 900 },
    timeout: 90_000,
  });
}
