import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  compaction,
  entry,
  idOf,
  label,
  toolResult,
  user,
  writeFile,
} from "@offshoot/test-kit";
import { describe, expect } from "vitest";
import { contextOf, eventually, ID, inBrowser, PHONE, PIXEL, startApp } from "./app.ts";

const MARKDOWN =
  "| a | b |\n| - | - |\n| 1 | 2 |\n\n- [x] done\n\n> [quoted](https://example.invalid)\n\n```js\n// note\nconst a = f('b', 1);\n```";
const edit = {
  type: "toolCall",
  id: "a",
  name: "edit",
  arguments: { path: "a.ts", oldText: "// a\nlet a = 1", newText: "// b\nlet a = 2" },
};
const EVERYTHING = [
  ...chain(
    user("m1", { type: "image", mimeType: "image/png", data: PIXEL }),
    assistant("", [], { content: [{ type: "thinking", thinking: "hm" }, edit] }),
    toolResult("done", "a"),
    assistant(MARKDOWN),
    user("left"),
  ),
  entry(6, 4, user("m6")),
  entry(7, 6, assistant("", [], { stopReason: "error", errorMessage: "overloaded" })),
  entry(8, 7, compaction(6)),
  entry(9, 8, label(6, "good")),
];

describe.each([
  ["light, on a wide screen", { colorScheme: "light" }],
  ["dark, on a phone", { colorScheme: "dark", ...PHONE }],
])("%s", (_name, context) => {
  inBrowser("axe finds nothing in any view, and nothing is wider than the screen", async () => {
    const app = await startApp({ entries: EVERYTHING, context });
    writeFile(join(app.cwd, "a.ts"), "const a = 1;\n".repeat(100));
    const [clone, fork] = [app.session().clone(), app.session().fork({ entryId: idOf(4), position: "at" })];
    new SessionStore().trash(app.session().clone().file);
    appendFileSync(app.file, "torn");
    const tab = await app.open("");
    const { page, button, check } = tab;
    const visit = (query) => page.goto(`${app.url}/${query}`);
    const checkPopup = async (view, role) => {
      await check(view, page.getByRole(role));
      await page.keyboard.press("Escape");
      await page.getByRole(role).first().waitFor({ state: "detached" });
    };

    await check("home", page.getByText("Go back to any point"));
    if (context.isMobile) {
      await button("Show the sessions").click();
      await checkPopup("drawer", "dialog");
    }
    await visit(`?session=${fork.sessionId}&entry=${idOf(2)}`);
    await check("a fork", page.locator(".diff span[style]"));
    await visit(`?session=${ID}`);
    await button("Edit from here").last().click();
    await check("editing", page.getByText("Editing this prompt"));
    await button("Cancel").click();
    await button("Choose where to fork").last().click();
    await checkPopup("menu", "menu");
    await button("Go back").last().click();
    await page.getByText("There is no checkpoint").waitFor();
    await checkPopup("going back", "dialog");
    await button("2 branches").click();
    await button("Switch").waitFor();
    await checkPopup("branches", "dialog");
    await button("Pick a file").click();
    await check("suggestions", tab.option("a.ts"));
    await tab.option("a.ts").click();
    await tab.option(/const/).first().waitFor();
    await checkPopup("file", "dialog");
    await page.keyboard.press("Control+k");
    await checkPopup("palette", "combobox");
    for (const [menu, item, shown] of [
      ["Session actions", "Rename", "Name"],
      ["Session actions", "pull request", /m1/],
      ["Experiments", "Compare", /m6|left/],
    ]) {
      await tab.chooseFrom(menu, item);
      await tab.dialog.getByText(shown).first().waitFor();
      await checkPopup(item, "dialog");
    }
    await page.getByRole("button", { name: /^Model: / }).click();
    await tab.option(/^one/).waitFor();
    await checkPopup("models", "dialog");
    await visit(`?session=${ID}&view=map`);
    await page.locator(".run[aria-current=location]").click();
    await check("map", page.getByRole("region", { name: "Preview" }));
    await visit(`?session=${clone.sessionId}`);
    await check("replay", button("Play"));
    for (const view of ["races", "sharing", "import", "history", "why"]) {
      await visit(`?view=${view}`);
      await page.locator("main :is(.page, .empty-state, form)").first().waitFor();
      await check(`${view}, empty`, page.getByRole("heading", { level: 1 }));
    }
    await visit("?session=gone");
    await check("no such session", page.locator(".empty-state"));
    await visit("?view=storage");
    await check("storage", page.getByRole("checkbox"));
    await visit("?view=trash");
    await check("trash", page.getByRole("button", { name: /^Restore/ }));
    await page.getByRole("button", { name: /^Restore/ }).click();
    await check("toast", button("Open"));
    await app.context.clearCookies();
    await visit("");
    await check("signed out", button("Sign in"));
  });
});

inBrowser("from the keyboard alone: open a session, fork it from a menu, send, and rename", async () => {
  const tab = await (await startApp()).open("");
  const { keyboard } = tab.page;
  const focused = () =>
    tab.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const pressUntil = async (key, name) => {
    for (let presses = 0; !name.test(await focused()); presses++) {
      expect(presses, `never reached ${name}`).toBeLessThan(40);
      await keyboard.press(key);
    }
  };
  await tab.sees("4 messages");
  await pressUntil("Tab", /^offshoot-test/);
  await keyboard.press("ArrowDown");
  await eventually(focused).toMatch(/^m1/);
  await keyboard.press("Enter");
  await tab.shows("m1 m2 m3 m4");

  await pressUntil("Tab", /^Choose where to fork/);
  await keyboard.press("Enter");
  await tab.page.getByRole("menu").waitFor();
  await keyboard.press("Escape");
  await eventually(focused).toBe("Choose where to fork");
  await keyboard.press("Enter");
  await tab.page.getByRole("menu").waitFor();
  await pressUntil("ArrowDown", /^Fork after this turn/);
  await keyboard.press("Enter");
  await eventually(focused).toBe("Message");
  await keyboard.type("typed\n");
  await tab.shows("m1 m2 typed ok");

  await keyboard.press("Control+k");
  await keyboard.type("rename\n");
  await tab.page.getByRole("textbox", { name: "Name" }).waitFor();
  await keyboard.type("By keys\n");
  await tab.page.getByRole("heading", { name: "By keys" }).waitFor();
  await eventually(focused).toBe("Message");
  expect(contextOf("By keys")).toBe("m1 m2 typed ok");
});
