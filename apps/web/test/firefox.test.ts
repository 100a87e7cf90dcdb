import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { SessionRegistry, serve } from "@offshoot/rpc";
import { runsPrompts, scratchFolder, startMockProvider, startScriptedModel } from "@offshoot/test-kit";
import { firefoxPath, launchFirefox } from "@offshoot/test-kit/firefox";
import { expect, it, onTestFinished } from "vitest";
import { eventually, WEB_ROOT } from "./app.ts";

/** The app in Firefox, signed out. As in Chromium, the test fails if a page throws or breaks its content security policy. */
async function openInFirefox() {
  const server = await serve({
    port: 0,
    engine: createPiEngine(),
    registry: new SessionRegistry(),
    webRoot: WEB_ROOT,
  });
  onTestFinished(server.close);
  const browser = await launchFirefox(scratchFolder());
  const faults = [];
  const page = await browser.newPage();
  page.setDefaultTimeout(30_000);
  // Firefox reports a socket that is refused while signed out, or cut by a reload. The test sees that one opens.
  page.on("pageerror", (error) => String(error).includes("ws://") || faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.evaluateOnNewDocument(() => {
    addEventListener("securitypolicyviolation", (event) => console.error(`Blocked: ${event.blockedURI}`));
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        this.addEventListener("open", () => Object.assign(window, { hasSocket: true }));
      }
    };
  });
  await page.goto(server.url);

  /** The last element whose label, or else text, fits. While a dialog is open, only those in it count. */
  const find = (selector, name) =>
    page.waitForFunction(
      (selector, source) =>
        [...(document.querySelector(".modal") ?? document).querySelectorAll(selector)].findLast(
          (each) =>
            !each.matches(":disabled, [aria-disabled=true]") &&
            new RegExp(source).test((each.ariaLabel ?? each.textContent).trim()),
        ),
      {},
      selector,
      typeof name === "string" ? `^${RegExp.escape(name)}$` : name.source,
    );
  const press = async (name, selector = "button, a, [role^=menuitem], [role=option]") =>
    (await find(selector, name)).asLocator().click();
  const texts = (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent.trim()));
  return {
    server,
    page,
    faults,
    find,
    press,
    type: async (selector, name, text) => {
      await press(name, selector);
      await page.keyboard.type(text);
    },
    sees: (text) => page.waitForFunction((text) => document.body.textContent.includes(text), {}, text),
    said: () => eventually(async () => (await texts("article .message-body")).filter(Boolean).join(" | ")),
    idle: () => eventually(() => texts(".composer-send button")).toEqual(["Send"]),
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

it.skipIf(!firefoxPath)("the main flows work in Firefox", { timeout: 240_000 }, async () => {
  const [acme, cwd] = [await startMockProvider(), scratchFolder()];
  await using tab = await openInFirefox();
  const { page, press, type, sees, said, idle, find } = tab;
  const say = (text) => type("textarea", "Message", `${text}\n`);

  // Signing in, and the first run.
  await type("label", "Address or token", `Offshoot is listening on ${tab.server.signInUrl}\n`);
  await press("Set up a model");
  await press(/^A local model/);
  await type("label", "Address", acme.url);
  await type("label", /^Key/, `${acme.key}\n`);
  await press("Test");
  await sees("It answered: “hello from small”");
  await press("Done");
  await press("Start a session");
  await type("[role=combobox]", /./, `${cwd}/`);
  await press(/^Use this folder/);
  await say("hi");
  await said().toBe("hi | hello from small");
  await idle();

  // A turn that changes a file, on another model, and a draft that outlasts a reload.
  await startScriptedModel([], {}, runsPrompts);
  await type("textarea", "Message", "echo one > made.txt");
  await page.reload();
  await press(/^Model: /);
  await press(/scripted\/one/);
  await press("Send");
  await sees("1 file");
  await idle();
  expect(readFileSync(join(cwd, "made.txt"), "utf8")).toBe("one\n");

  await press("1 file changed");
  await find("ins", /one/);

  // Going back with the files, and another way from there.
  await press("Go back", "article:not(:has(.message-model)) button");
  await press("Both");
  await eventually(() => existsSync(join(cwd, "made.txt"))).toBe(false);
  await said().toBe("hi | hello from small");
  await eventually(() => page.$eval("textarea", ({ value }) => value)).toBe("echo one > made.txt");
  await press("Send");
  await find("button", "2 branches");
  await sees("1 file changed");
  await idle();

  // A fork with its own files, merged back.
  const parent = new URL(page.url()).searchParams.get("session");
  await press("Session actions");
  await press(/^Fork with its own copy/);
  await eventually(() => page.url()).not.toContain(parent);
  await sees("Forked");
  await say("echo two > forked.txt");
  await said().toMatch(/forked\.txt.*1 file changed$/s);
  await idle();
  await press("Experiments");
  await press(/^Merge/);
  await find("ins", /two/);
  await press("Merge");
  await sees("Merged: 1 file changed.");
  expect(readFileSync(join(cwd, "forked.txt"), "utf8")).toBe("two\n");

  // The map, and a search from the keyboard.
  await press("Family map");
  await find(".run", /forked\.txt/);
  await page.keyboard.down("Control");
  await page.keyboard.press("k");
  await page.keyboard.up("Control");
  await type("[role=combobox]", /./, "hello");
  await press(/hello from small/, "[role=option]");
  await find("article[aria-current]", /./);
  expect(await page.evaluate(() => window.hasSocket)).toBe(true);
  expect(tab.faults).toEqual([]);
});
