import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { SessionRegistry, serve } from "@offshoot/rpc";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  conversation,
  gist,
  scratchFolder,
  sessionIdOf,
  sessionText,
  startScriptedModel,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { chromiumPath, launchChromium } from "@offshoot/test-kit/chromium";
import axe from "axe-core";
import { afterAll, expect, it, onTestFinished } from "vitest";

export const WEB_ROOT = join(import.meta.dirname, "..", "dist");
export const ID = sessionIdOf(1);
export const PHONE = { viewport: { width: 375, height: 700 }, isMobile: true, hasTouch: true };
export const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

export const inBrowser = it.skipIf(!chromiumPath);
export const eventually = (read) => expect.poll(read, { timeout: 20_000 });
export const contextOf = (id) =>
  gist(new SessionStore().open(id).buildSessionContext()).replace(/system /g, "");
export const writeExtension = (source) => writeFile(join(homedir(), ".pi/agent/extensions/test.js"), source);

let launched = null;
afterAll(async () => {
  if (!launched) return;
  await (await launched.browser).close();
  rmSync(launched.home, { recursive: true, force: true });
});

function browser() {
  if (!launched) {
    const home = mkdtempSync(join(tmpdir(), "offshoot-browser-"));
    launched = { home, browser: launchChromium(home) };
  }
  return launched.browser;
}

/**
 * The built app in Chromium, on a real server and the real engine, over a store with one session.
 * A test fails if a page throws, breaks the content security policy, or asks anything of another host.
 */
export async function startApp({
  entries = conversation(4),
  header = {},
  replies = [],
  settings = {},
  script = undefined,
  context: options = {},
  cwd = scratchFolder(),
  createEngine = createPiEngine,
} = {}) {
  const model = replies && (await startScriptedModel(replies, settings, script));
  const file = entries && writeInStore("a.jsonl", sessionText(entries, { cwd, ...header }));
  const start = (port) =>
    serve({ port, engine: createEngine(), registry: new SessionRegistry(), webRoot: WEB_ROOT });
  let server = await start(0);
  const { url, signInUrl } = server;

  const context = await (await browser()).newContext({
    viewport: { width: 1280, height: 900 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on(
    "console",
    (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
  );
  context.on("request", (request) => request.url().startsWith(`${url}/`) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    await server.close();
    expect(faults).toEqual([]);
  });
  await context.request.get(signInUrl);

  return {
    model,
    cwd,
    file,
    url,
    signInUrl,
    context,
    session: () => SessionManager.open(file),
    stop: () => server.close(),
    restart: async () => {
      await server.close();
      server = await start(Number(new URL(url).port));
    },
    /** Serves from a process of its own, which the function that is returned kills. */
    serveApart: async () => {
      await server.close();
      const source = `
        import { createPiEngine } from "@offshoot/engine-pi";
        import { serve } from "@offshoot/rpc";
        await serve({ port: ${new URL(url).port}, engine: createPiEngine(), webRoot: ${JSON.stringify(WEB_ROOT)} });
        console.log("ready");`;
      const child = spawn(process.execPath, ["--input-type=module", "--eval", source], {
        cwd: import.meta.dirname,
        stdio: ["ignore", "pipe", "inherit"],
      });
      onTestFinished(() => void child.kill("SIGKILL"));
      await once(child.stdout, "data");
      return () => child.kill("SIGKILL") && once(child, "exit");
    },
    open: async (query = `?session=${ID}`, prepare = (_page) => undefined) => {
      const page = await context.newPage();
      await prepare(page);
      await page.goto(`${url}/${query}`);
      return tab(page);
    },
  };
}

/** Runs in the page. Only colours differ between the themes, so the other theme needs only those rules. */
async function findViolations() {
  const find = async (theme, runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${theme}, ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  };
  const { style } = document.documentElement;
  const [shown, other] = matchMedia("(prefers-color-scheme: dark)").matches
    ? ["dark", "light"]
    : ["light", "dark"];
  const found = await find(shown);
  style.colorScheme = other;
  for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
  found.push(...(await find(other, ["color-contrast", "link-in-text-block"])));
  style.colorScheme = "";
  return found;
}

function tab(page) {
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const box = page.getByRole("textbox", { name: "Message" });
  const bodies = page.locator("article .message-body");
  const choose = (name) => page.getByRole("menuitem", { name }).click();
  const place = () => Object.fromEntries(new URL(page.url()).searchParams);
  return {
    page,
    button,
    box,
    sidebar: page.getByRole("navigation", { name: "Sessions" }),
    message: (text) => page.getByRole("article").filter({ has: page.getByText(text, { exact: true }) }),
    choose,
    /** Opens the menu of the button with this name, and chooses from it. */
    chooseFrom: async (menu, name) => {
      await button(menu).click();
      await choose(name);
    },
    /** Chooses from the menu of the composer's control for an "Agent", for "Thinking" or for "Permissions". */
    pick: async (control, name) => {
      await page.getByRole("button", { name: new RegExp(`^${control}: `) }).click();
      await page.getByRole("menuitemradio", { name }).click();
    },
    option: (name) => page.getByRole("option", { name }),
    dialog: page.getByRole("dialog").and(page.locator(".modal")),
    toast: (text) => page.locator(".toast", { hasText: text }),
    sees: (text) => page.getByText(text).first().waitFor(),
    /** Waits until the conversation is these messages, each given by its first word. */
    shows: (words) =>
      eventually(async () =>
        (await bodies.allInnerTexts()).map((text) => text.trim().split(/\s/)[0]).join(" "),
      ).toBe(words),
    place,
    say: async (text) => {
      await box.fill(text);
      await box.press("Enter");
      await eventually(() => box.inputValue()).toBe("");
      await page.getByPlaceholder("Sending…").waitFor({ state: "detached" });
    },
    /** Sends a prompt, and waits for the end of its turn. */
    run: async (text) => {
      const { session } = place();
      const ends = () =>
        new SessionStore()
          .open(session)
          .tree.checkpoints()
          .filter(({ phase }) => phase === "end").length;
      const before = ends();
      await box.fill(text);
      await box.press("Enter");
      await eventually(ends).toBe(before + 1);
      await eventually(() => box.inputValue()).toBe("");
      await button("Stop").waitFor({ state: "detached" });
    },
    /** Once `shown` is there: axe finds nothing in either theme, and nothing is wider than the screen. */
    check: async (view, shown) => {
      await shown.first().waitFor();
      await page.evaluate(`window.axe || ${axe.source}`);
      expect.soft(await page.evaluate(findViolations), view).toEqual([]);
      const overflowing = await page.evaluate(
        () =>
          [
            document.documentElement,
            ...document.querySelectorAll(".conversation-scroller, .page, .modal"),
          ].filter((each) => each.scrollWidth > each.clientWidth).length,
      );
      expect.soft(overflowing, view).toBe(0);
    },
    /** The name of what has the focus. */
    focused: () =>
      page.evaluate(() => {
        const { ariaLabel, tagName, textContent } = document.activeElement;
        return ariaLabel ?? (["BODY", "MAIN"].includes(tagName) ? tagName : textContent);
      }),
    /** Keeps the next matching request from the server, until the function that is returned is called. */
    hold: async (pattern) => {
      const { promise, resolve } = Promise.withResolvers();
      await page.route(pattern, (route) => promise.then(() => route.continue()), { times: 1 });
      return resolve;
    },
    idle: () => button("Stop").waitFor({ state: "detached" }),
    pasteImage: () =>
      box.evaluate((element, base64) => {
        const clipboardData = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
        clipboardData.items.add(new File([bytes], "pixel.png", { type: "image/png" }));
        element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, PIXEL),
  };
}
