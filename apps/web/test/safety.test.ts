import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { assistant, chain, entry, idOf, toolResult, user } from "@offshoot/test-kit";
import { expect } from "vitest";
import { contextOf, eventually, ID, inBrowser, startApp, WEB_ROOT } from "./app.ts";

inBrowser("what models, tools and users wrote stays text", async () => {
  const html = `<img src=x onerror="document.title='hit'"><script>document.title='hit'</script>`;
  const markdown = [
    html,
    "[script](javascript:alert(1)) [spaced]( JaVaScRiPt:alert(1)) [data](data:text/html,x) [ours](/api/sessions) [bare](//example.invalid)",
    "![pixel](https://example.invalid/p.png?secret=1) ![local](/api/sessions)",
    "[fine](https://example.invalid/page)",
  ].join("\n\n");
  const svg = {
    type: "image",
    mimeType: "image/svg+xml",
    data: btoa("<svg xmlns='http://www.w3.org/2000/svg'/>"),
  };
  const entries = chain(
    user(html, svg),
    assistant(markdown, ["a"]),
    toolResult(html, "a"),
    assistant(`${">".repeat(5000)} deep`),
  );
  const tab = await (await startApp({ entries })).open(`?session=${ID}&entry=${idOf(3)}`);
  await tab.sees("An image that cannot be shown");
  const conversation = tab.page.getByRole("region", { name: "Conversation" });
  await eventually(() => conversation.getByText(html).count()).toBe(3);
  await tab.sees(/deep$/);
  expect(await conversation.locator("img, script, iframe").count()).toBe(0);
  expect(
    await conversation.locator("a").evaluateAll((links) => links.map(({ href, rel }) => [href, rel])),
  ).toEqual([
    ["https://example.invalid/p.png?secret=1", "noopener noreferrer nofollow"],
    ["https://example.invalid/page", "noopener noreferrer nofollow"],
  ]);
  expect(await tab.page.title()).toBe(`${html} · Offshoot`);
});

inBrowser("fields of the wrong type cost only themselves", async () => {
  const call = (name, args) => ({ type: "toolCall", id: "__proto__", name, arguments: args });
  const odd = [
    call("edit", { path: 7, edits: "x" }),
    call("constructor", { command: [] }),
    { type: "text", text: null },
    { type: "new" },
  ];
  const entries = [
    ...chain(
      user("m1"),
      assistant("", [], { content: odd, model: {}, stopReason: "constructor", usage: "none" }),
    ),
    {
      ...entry(3, 2, { type: "message", message: { role: "bashExecution", command: 1, output: {} } }),
      timestamp: "never",
    },
    entry(4, 3, { type: "custom_message", customType: [], display: true, content: 5 }),
    entry(5, 4, assistant("m5")),
  ];
  const tab = await (await startApp({ entries })).open(`?session=${ID}&entry=${idOf(2)}`);
  await tab.shows("m1 edit You extension m5");
});

inBrowser("signed out, the page says so, and signing in leads to the link that was opened", async () => {
  const app = await startApp();
  await app.context.clearCookies();
  const tab = await app.open();
  await tab.sees("You are signed out");
  const field = tab.page.getByLabel("Address or token");
  await field.fill("wrong");
  await field.press("Enter");
  await tab.sees("That is not this server's token");
  await field.fill(app.signInUrl.replace(/:\d+/, ":1").replace("token=", "token=other"));
  await field.press("Enter");
  await tab.sees("That address is another server's");

  await app.stop();
  await field.fill(
    `Offshoot is listening on ${app.signInUrl}\nAnyone with that address can run commands as you.`,
  );
  await field.press("Enter");
  await tab.sees("Offshoot does not answer");
  await app.restart();
  await tab.page.getByText("Offshoot does not answer").waitFor({ state: "detached" });
  await field.press("Enter");
  await tab.shows("m1 m2 m3 m4");
  await tab.say("in");
  await tab.shows("m1 m2 m3 m4 in ok");

  const token = new URL(app.signInUrl).searchParams.get("token");
  for (const pasted of [
    ` ${token} `,
    JSON.stringify({ url: app.url, signInUrl: app.signInUrl, token }),
    `(See ${app.signInUrl}).`,
  ]) {
    await app.context.clearCookies();
    await tab.page.reload();
    await field.fill(pasted);
    await field.press("Enter");
    await tab.box.waitFor();
  }
});

inBrowser("while the server is gone every tab says so, and they catch up when it is back", async () => {
  const app = await startApp();
  const [tab, home] = [await app.open(), await app.open("")];
  await tab.shows("m1 m2 m3 m4");
  await home.sees("4 messages");
  await tab.box.fill("kept");
  // Menus and toasts are loaded when first wanted.
  await tab.pick("Tools", "Usual");
  await app.stop();
  await tab.sees("Disconnected");
  await home.sees("Disconnected");
  await tab.button("Send").click();
  await tab.sees("Could not reach Offshoot");
  await tab.pick("Tools", "Read-only");
  await tab.toast("Could not reach Offshoot").hover();
  using session = app.session();
  session.appendMessage(user("meanwhile").message);
  session.close();

  await app.restart();
  await tab.shows("m1 m2 m3 m4 meanwhile");
  await home.sees("5 messages");
  expect(await tab.page.getByText("Disconnected").count()).toBe(0);
  // A toast that is hovered over does not time out.
  await eventually(() => tab.page.getByText("Could not reach Offshoot").count()).toBe(0);
  await tab.button("Send").click();
  await eventually(() => contextOf(ID)).toBe("m1 m2 m3 m4 meanwhile kept ok");
});

inBrowser("a read that a closing server refuses is tried again", async () => {
  const app = await startApp();
  const json = { error: "The server is shutting down.", code: "SESSION_CLOSED" };
  const tab = await app.open(undefined, (page) =>
    page.route(/\/transcript/, (route) => route.fulfill({ status: 503, json }), { times: 2 }),
  );
  await tab.shows("m1 m2 m3 m4");
});

inBrowser("more tabs than a browser has connections all stay live, when the first closes too", async () => {
  const held = Promise.withResolvers();
  const app = await startApp({ replies: [{ text: "begun ", until: held.promise }] });
  const first = await app.open("");
  await first.sees("4 messages");
  const visible = [];
  for (let count = 0; count < 7; count++) visible.push(await app.open());
  // Playwright's pages are never hidden, as tabs in the background are.
  const hide = (page) => page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
  const hidden = await app.open(undefined, hide);
  await first.page.close();
  // As behind a proxy that passes no sockets on.
  const refuse = (page) =>
    page.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(url) {
          super(url.replace("/events", "/nothing"));
        }
      };
    });
  visible.push(await app.open(undefined, refuse));

  await visible[6].say("seen");
  // What is still streaming comes only over a tab's own stream.
  for (const tab of visible) await tab.sees("begun");
  held.resolve();
  for (const tab of [...visible, hidden]) await tab.shows("m1 m2 m3 m4 seen begun");
});

inBrowser("a session's page loads under 250 kB of compressed JavaScript before it shows", async () => {
  const scripts = [];
  const note = (page) =>
    page.on(
      "request",
      (request) => request.resourceType() === "script" && scripts.push(new URL(request.url()).pathname),
    );
  const tab = await (await startApp()).open(undefined, async (page) => {
    note(page);
    // What waits for a timer is not part of the first load, however slow this machine is.
    await page.addInitScript(() => {
      const later = setTimeout;
      window.setTimeout = (work, ms) => (ms > 1000 ? 0 : later(work, ms));
    });
  });
  await tab.shows("m1 m2 m3 m4");
  const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(join(WEB_ROOT, path))).length, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(250_000);
});

inBrowser("Copy works with no clipboard API, as over plain HTTP from another machine", async () => {
  const app = await startApp({ context: { permissions: ["clipboard-read"] } });
  const tab = await app.open(undefined, (page) =>
    page.addInitScript(() => {
      window.realClipboard = navigator.clipboard;
      delete Navigator.prototype.clipboard;
    }),
  );
  await tab.button("Copy the message", tab.message("m3")).click();
  await eventually(() => tab.page.evaluate(() => window.realClipboard.readText())).toBe("m3");
});
