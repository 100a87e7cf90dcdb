import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { assistant, chain, idOf, toolResult, user, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { contextOf, eventually, ID, inBrowser, startApp, writeExtension } from "./app.ts";

const forkIn = async ({ place }, parent = ID) => {
  await eventually(() => place().session).not.toBe(parent);
  return place().session;
};

inBrowser(
  "a fork opens with its prompt, image and selection in the composer, and both sessions go on",
  async () => {
    const app = await startApp({ replies: [{ text: "first" }, { text: "second" }, { text: "third" }] });
    writeFile(join(app.cwd, "src/limit.ts"), "one\ntwo\nthree\nfour\n");
    const tab = await app.open();
    const { page, box, button, message, shows, sidebar } = tab;
    await box.pressSequentially("Explain @lim");
    await tab.option("src/limit.ts").click();
    await tab.option(/two/).click();
    await tab.option(/three/).click({ modifiers: ["Shift"] });
    await button("Add lines 2–3").click();
    await tab.pasteImage();
    await button("Remove attachment 1").waitFor();
    await button("Send").click();
    await shows("m1 m2 m3 m4 Explain first");
    await tab.idle();
    expect(JSON.stringify(app.model.requests[0].messages.at(-1))).toContain("two\\nthree\\n```");
    await eventually(() => page.locator("article img").evaluate((image) => image.naturalWidth)).toBe(1);

    const before = readFileSync(app.file, "utf8");
    await button("Fork", message("src/limit.ts:2–3")).click();
    const fork = await forkIn(tab);
    await shows("m1 m2 m3 m4");
    expect(await box.inputValue()).toBe("Explain @src/limit.ts ");
    await button("Remove src/limit.ts:2–3").waitFor();
    await button("Remove attachment 1").waitFor();
    await tab.say("Simplify");
    await shows("m1 m2 m3 m4 Simplify second");
    expect(JSON.stringify(app.model.requests[1].messages.slice(-2))).toMatch(/image\/png.*two\\nthree/);
    expect(readFileSync(app.file, "utf8")).toBe(before);
    await tab.sees("$0.00 own, $0.50 inherited");
    await sidebar.getByRole("link", { name: /^Simplify.*From turn 2$/ }).waitFor();

    await page.getByText("Inherited history ends here").getByRole("link", { name: "m1" }).click();
    await eventually(() => page.locator("article[aria-current]").innerText()).toMatch(/^m4/);
    await tab.say("Onward");
    await shows("m1 m2 m3 m4 Explain first Onward third");
    expect([contextOf(ID), contextOf(fork)]).toEqual([
      "m1 m2 m3 m4 Explain custom first Onward third",
      "m1 m2 m3 m4 Simplify custom second",
    ]);
  },
);

inBrowser("each position says what it keeps, and keeps it", async () => {
  const entries = chain(
    user("m1"),
    assistant("m2", ["a"]),
    toolResult("m3", "a"),
    assistant("m4"),
    user("m5"),
  );
  const app = await startApp({ entries });
  const tab = await app.open();
  for (const [text, menu, name, kept] of [
    ["m1", "Choose where to fork", "Fork before this prompt", ""],
    ["m1", "Choose where to fork", "Fork at this prompt", "m1"],
    ["m1", "Choose where to fork", "Fork after this turn", "m1 m2 m3 m4"],
    ["m2", "Fork, try again or label", "Fork at this message", "m1 m2 m3"],
    ["m4", "Choose where to fork", "Fork before this message", "m1 m2 m3"],
    ["m4", "Fork", undefined, "m1 m2 m3 m4"],
  ]) {
    await tab.button(menu, tab.message(text)).click();
    if (name) await tab.choose(name);
    expect(contextOf(await forkIn(tab))).toBe(kept);
    await tab.page.goBack();
    await tab.shows("m1 m2 m4 m5");
  }
});

inBrowser("a fork in the middle of a turn leaves the turn running, and it can be watched again", async () => {
  const release = Promise.withResolvers();
  const app = await startApp({
    replies: [{ text: "half **done**", until: release.promise }, { text: "apart" }],
  });
  const tab = await app.open();
  await tab.say("go");
  await tab.page
    .getByRole("article", { name: "Reply in progress" })
    .locator("strong", { hasText: "done" })
    .waitFor();
  await tab.button("Fork", tab.message("m2")).click();
  const fork = await forkIn(tab);
  await tab.say("elsewhere");
  await tab.shows("m1 m2 elsewhere apart");

  await tab.sidebar.getByRole("link", { name: /^m1 Running/ }).click();
  await tab.shows("m1 m2 m3 m4 go half");
  await tab.page.goBack();
  await tab.shows("m1 m2 elsewhere apart");
  release.resolve();
  await tab.sidebar.getByRole("link", { name: /^m1 Unread/ }).click();
  await tab.shows("m1 m2 m3 m4 go half");
  await tab.page.goBack();
  await tab.sidebar.getByRole("img", { name: "Unread" }).waitFor({ state: "detached" });
  expect([contextOf(ID), contextOf(fork)]).toEqual(["m1 m2 m3 m4 go half", "m1 m2 elsewhere apart"]);
});

inBrowser(
  "the message shows that it is being forked, while an extension asks whether it may be",
  async () => {
    const app = await startApp();
    writeExtension(`export default (pi) => pi.on("session_before_fork",
    async (_, { ui }) => ({ cancel: !(await ui.confirm("Really fork?", "It is your call.")) }));`);
    const tab = await app.open();
    await tab.button("Fork", tab.message("m3")).click();
    await tab.sees("It is your call.");
    expect(await tab.page.locator("article", { hasText: "Forking…" }).innerText()).toMatch(/^m3/);
    await tab.button("No").click();
    await tab.sees("An extension cancelled the fork.");
    expect(new SessionStore().list().sessions).toHaveLength(1);
    await tab.button("Fork", tab.message("m3")).click();
    await tab.button("Yes").click();
    expect(contextOf(await forkIn(tab))).toBe("m1 m2");
  },
);

inBrowser("a session whose folder is gone is forked into another, with what was typed", async () => {
  const app = await startApp({ header: { cwd: "/no/such/folder" } });
  const tab = await app.open();
  await tab.box.fill("kept");
  expect(await tab.button("Send").isDisabled()).toBe(true);
  await tab.button("Fork into another folder").click();
  await tab.page.getByRole("combobox").fill(app.cwd);
  await tab.option("Use this folder").click();
  const fork = await forkIn(tab);
  await tab.button("Send").click();
  await tab.shows("m1 m2 m3 m4 kept ok");
  expect(new SessionStore().open(fork).getCwd()).toBe(app.cwd);
});

inBrowser("a clone plays back, takes no prompts, and is forked at the playhead", async () => {
  const tab = await (await startApp()).open();
  await tab.chooseFrom("Session actions", "Clone for replay");
  const clone = await forkIn(tab);
  await tab.sidebar.getByRole("img", { name: "Static" }).waitFor();
  await tab.button("Play").click();
  await tab.shows("m1");
  expect([await tab.box.count(), await tab.button("Edit from here").count()]).toEqual([0, 0]);
  await tab.shows("m1 m2 m3 m4");
  await tab.button("Play").waitFor();

  await tab.page.getByRole("slider", { name: "Playhead" }).fill("2");
  await eventually(() => tab.place().entry).toBe(idOf(2));
  await tab.page.reload();
  await tab.shows("m1 m2");
  await tab.button("Fork at the playhead").click();
  await forkIn(tab, clone);
  await tab.say("live");
  await tab.shows("m1 m2 live ok");
});

inBrowser("the map folds straight runs, pans and zooms, and leads to a turn or a fork", async () => {
  const app = await startApp({
    entries: chain(...[1, 2, 3, 4].flatMap((turn) => [user(`ask${turn}`), assistant(`say${turn}`)])),
  });
  using child = new SessionStore().open(
    app.session().fork({ entryId: idOf(6), position: "at", name: "Child" }).file,
  );
  child.appendMessage(user("other").message);
  const tab = await app.open();
  await tab.page.getByRole("link", { name: "Family map" }).click();
  const cards = tab.page.locator(".run");
  const names = () => cards.evaluateAll((all) => all.map((card) => card.title));
  await eventually(names).toEqual(["ask1. ask1. Turns 1–3", "ask1. ask4. Turn 4", "Child. other. Turn 4"]);
  child.fork({ name: "Grandchild" });
  await eventually(names).toContain("Grandchild. Nothing asked yet");

  const first = await cards.first().boundingBox();
  await tab.page.mouse.move(700, 120);
  await tab.page.mouse.down();
  await tab.page.mouse.move(760, 160);
  await tab.page.mouse.up();
  expect((await cards.first().boundingBox()).x).toBeCloseTo(first.x + 60);
  await tab.button("Zoom out").click();
  expect((await cards.first().boundingBox()).width).toBeLessThan(first.width);

  await cards.first().click();
  const preview = tab.page.getByRole("region", { name: "Preview" });
  await preview.getByText("say3").waitFor();
  await preview.getByRole("link", { name: "Go there" }).nth(1).click();
  await eventually(() => tab.page.locator("article[aria-current]").innerText()).toMatch(/^ask2/);
  await tab.page.goBack();
  await cards.first().click();
  await tab.button("Fork after it").nth(1).click();
  expect(contextOf(await forkIn(tab))).toBe("ask1 say1 ask2 say2");
});

inBrowser("every turn of a long run can be reached from the map", async () => {
  const turns = Array.from({ length: 88 }, (_, index) => [user(`ask${index + 1}`), assistant("said")]);
  const tab = await (await startApp({ entries: chain(...turns.flat()) })).open(`?session=${ID}&view=map`);
  const preview = tab.page.getByRole("region", { name: "Preview" });
  const scrollTo = (locator) =>
    eventually(async () => {
      if ((await locator.count()) === 0) await preview.evaluate((panel) => panel.scrollBy(0, 600));
      return locator.count();
    }).toBe(1);
  await tab.page.locator(".run").click();
  await scrollTo(tab.button("Show 58 more turns"));
  await tab.button("Show 58 more turns").click();
  await preview.getByText("ask16", { exact: true }).waitFor();
  const middle = preview.getByRole("listitem").filter({ hasText: "ask44" });
  await scrollTo(middle);
  await middle.getByRole("link", { name: "Go there" }).click();
  await tab.page.locator("article[aria-current]", { hasText: "ask44" }).waitFor();
});
