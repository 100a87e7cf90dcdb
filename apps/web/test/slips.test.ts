// A second press, a stray key or a thick finger does no harm.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  runsPrompts,
  sessionIdOf,
  sessionText,
  user,
  writeInStore,
} from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, ID, inBrowser, PHONE, startApp } from "./app.ts";

const sessionCount = () => new SessionStore().list().sessions.length;
const writeOther = (number, cwd, ...entries) =>
  writeInStore(`${number}.jsonl`, sessionText(chain(...entries), { id: sessionIdOf(number), cwd }));

inBrowser("Fork, Merge, Restore and Start each act once, however they are pressed twice", async () => {
  const app = await startApp({ entries: [], script: runsPrompts });
  const tab = await app.open();
  const { page, button, dialog } = tab;
  const posts = [];
  page.on("request", (request) => {
    const body = request.method() === "POST" && (request.postDataJSON() ?? {});
    const name = body.type ?? request.url().split("/").at(-1);
    if (body && !body.dryRun && /^(fork|merge|restore|races?)$/.test(name)) posts.push(name);
  });
  /** Both before the page can be drawn again. */
  const pressTwice = async (locator) => {
    await locator.click({ trial: true });
    await locator.evaluate((element) => [element.click(), element.click()]);
  };
  /** The second click comes once the first has done its work, on whatever is there by then. */
  const slowDoubleClick = async (locator, done) => {
    await locator.click();
    await done();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };

  await tab.run("echo 1 > a");
  await slowDoubleClick(button("Fork").last(), () => tab.sees("Inherited history ends here"));
  await tab.sidebar.locator(`a[href*="${ID}"]`).click();
  await tab.sees("Forked here");
  await tab.chooseFrom("Session actions", "Fork with its own copy");
  await tab.sees("Inherited history ends here");
  await tab.run("echo 2 > a");
  await tab.chooseFrom("Experiments", "Merge into the parent");
  await dialog.getByText("Written by").waitFor();
  await pressTwice(button("Merge", dialog));
  await tab.sees("Merged: 1 file changed.");

  await button("Go back").nth(1).click();
  await pressTwice(button("Files only"));
  await tab.sees("Restored 1 file.");
  expect(readFileSync(join(app.cwd, "a"), "utf8")).toBe("1\n");

  await tab.chooseFrom("Experiments", "Race");
  const prompt = dialog.getByRole("textbox", { name: /^Prompt/ });
  await prompt.fill("true");
  await page.mouse.click(5, 500);
  // The toasts of the merge and the restore are still there.
  const isUncovered = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  for (const name of ["Keep editing", "Close"])
    expect(await button(name, dialog).evaluate(isUncovered), name).toBe(true);
  await button("Keep editing").click();
  await page.keyboard.press("Control+k");
  await button("Keep editing").click();
  await page.goBack();
  await button("Keep editing").click();
  expect(await prompt.inputValue()).toBe("true");
  await pressTwice(dialog.getByRole("button", { name: /^Start/ }));
  await tab.sees(/^Finished$/);

  expect(posts.join(" ")).toMatch(/^fork fork merge restore races?$/);
  expect(await page.locator(".toast[data-type=error]").count()).toBe(0);
});

inBrowser(
  "the palette never acts on an earlier search or deletes unasked, and the focus is never lost",
  async () => {
    const app = await startApp({ entries: chain(user("first"), assistant("a walrus")) });
    writeOther(
      2,
      app.cwd,
      user("second"),
      assistant("a narwhal"),
      user("more"),
      assistant("any branch will do"),
    );
    writeOther(3, app.cwd, user("third"));
    const tab = await app.open();
    const { page, button, focused } = tab;
    const search = page.getByRole("combobox");
    const enter = async (words) => {
      await page.keyboard.press("Control+k");
      await search.fill(words);
      await search.press("Enter");
    };
    const hit = page.locator("article[aria-current]:focus");
    await tab.shows("first a");

    await page.keyboard.press("Control+k");
    await search.fill("walrus");
    await tab.option("a walrus").waitFor();
    const answer = await tab.hold(/search\?.*narwhal/);
    await search.fill("narwhal");
    await search.press("Enter");
    answer();
    await hit.getByText("narwhal").waitFor();
    await enter("branch will");
    await hit.getByText("will do").waitFor();

    await enter("delete");
    await eventually(focused).toBe("Keep it");
    await page.keyboard.press("Enter");
    await tab.dialog.waitFor({ state: "detached" });
    expect(sessionCount()).toBe(3);
    await enter("delete");
    await button("Delete").click();
    await tab.sees("Moved “second” to the trash");
    await eventually(focused).toBe("MAIN");

    await button("Actions for third").press("Enter");
    await page.getByRole("menuitem", { name: "Delete" }).press("Enter");
    await tab.sees("Moved “third” to the trash");
    await tab.sidebar.locator(".sidebar-main:focus").waitFor();
    await page.getByRole("link", { name: "Trash" }).click();
    await button("Restore third").press("Enter");
    await page.locator("li:focus", { hasText: "second" }).waitFor();
    await button("Restore second").press("Enter");
    await eventually(focused).toBe("MAIN");

    await tab.sidebar.getByText("first").click();
    await tab.chooseFrom("Session actions", "Export this branch");
    await page.frameLocator("iframe").getByText("a walrus").click();
    await page.keyboard.press("Escape");
    await eventually(focused).toBe("Session actions");

    await enter("rename");
    await page.getByRole("textbox", { name: "Name" }).fill("Half a na");
    await page.keyboard.press("Escape");
    await eventually(focused).toBe("Keep editing");
    await button("Discard it").click();
    await tab.dialog.waitFor({ state: "detached" });
  },
);

inBrowser("on a phone, every control takes a finger, and no toast covers one", async () => {
  const app = await startApp({ context: PHONE });
  for (const number of [2, 3]) writeOther(number, app.cwd, user(`other ${number}`));
  const tab = await app.open();
  const { page, button } = tab;
  const faults = () =>
    page.evaluate(() => {
      const toasts = document.querySelector(".toast")?.parentElement.getBoundingClientRect();
      const surface = document.querySelector(".modal") ?? document.querySelector(".shell");
      const small = [...document.querySelectorAll("button:not(.skip), nav a, .tabs a, [role=menuitem]")]
        .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map((each) => each.ariaLabel ?? each.textContent);
      return toasts?.top < surface.getBoundingClientRect().bottom ? [...small, "a toast"] : small;
    });
  await tab.shows("m1 m2 m3 m4");
  expect(await faults()).toEqual([]);
  expect((await page.locator(".page-title").boundingBox()).width).toBeGreaterThan(300);
  await button("Show the sessions").tap();
  for (const name of ["other 2", "other 3"]) {
    await button(`Actions for ${name}`).tap();
    await page.getByRole("menu").waitFor();
    expect(await faults()).toEqual([]);
    await tab.choose("Delete");
    await tab.sees(`Moved “${name}”`);
  }
  await page.getByRole("link", { name: "Trash" }).tap();
  await button("Restore other 2").tap();
  await tab.sees("Restored “other 2”");
  expect(await faults()).toEqual([]);
});
