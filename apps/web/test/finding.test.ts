import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  conversation,
  entry,
  hasSharedFiles,
  idOf,
  jsonl,
  sessionIdOf,
  sessionText,
  sharedFiles,
  toolResult,
  user,
  writeInStore,
} from "@offshoot/test-kit";
import { chromiumPath } from "@offshoot/test-kit/chromium";
import { expect, it } from "vitest";
import { eventually, ID, inBrowser, startApp } from "./app.ts";
import { marksInSight } from "./marks.ts";

const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, top } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 12, top + 12));
  });

inBrowser("a hit opens at its message, deep in another branch, and Back and Forward work", async () => {
  const entries = conversation(2000);
  entries[699] = entry(700, 699, assistant("m700", ["a"]));
  entries[700] = entry(
    701,
    700,
    toolResult(`${"filler\n".repeat(30)}the needle\n${"filler\n".repeat(30)}`, "a"),
  );
  const tab = await (await startApp({ entries: [...entries, entry(2001, 2, user("short"))] })).open();
  await tab.shows("m1 m2 short");
  expect(tab.place()).toEqual({ session: ID, branch: idOf(2001) });

  await tab.page.keyboard.press("Control+k");
  await tab.page.getByRole("combobox").pressSequentially("needle");
  await tab.option("needle").locator("mark").waitFor();
  await tab.page.keyboard.press("Enter");
  const hit = tab.page.locator("article[aria-current]");
  await hit.getByText("the needle").waitFor();
  await eventually(() => marksInSight(tab.page)).toEqual(["needle"]);
  expect(tab.place()).toEqual({ session: ID, branch: idOf(2000), entry: idOf(701), find: "needle" });

  await tab.page.goBack();
  await tab.shows("m1 m2 short");
  await tab.page.goForward();
  await eventually(() => marksInSight(tab.page)).toEqual(["needle"]);
});

inBrowser(
  "a long session opens at its end and draws little; it follows new messages unless scrolled away",
  async () => {
    const app = await startApp({ entries: conversation(5000) });
    const tab = await app.open();
    await eventually(() => isInSight(tab.message("m5000"))).toBe(true);
    expect(await tab.page.getByRole("article").count()).toBeLessThan(40);
    appendFileSync(app.file, jsonl([entry(5001, 5000, user("from pi"))]));
    await eventually(() => isInSight(tab.message("from pi"))).toBe(true);

    await tab.page.getByRole("region", { name: "Conversation" }).press("Home");
    await eventually(() => isInSight(tab.message("m1"))).toBe(true);
    appendFileSync(app.file, jsonl([entry(5002, 5001, assistant("unseen"))]));
    await eventually(() => tab.place().branch).toBe(idOf(5002));
    expect(await isInSight(tab.message("m1"))).toBe(true);
    await tab.button("Latest").click();
    await eventually(() => isInSight(tab.message("unseen"))).toBe(true);
  },
);

inBrowser("a message's button takes a click while the conversation is scrolling", async () => {
  const tab = await (await startApp({ entries: conversation(40) })).open();
  const button = tab.button("Edit from here", tab.message("m3"));
  const region = tab.page.getByRole("region", { name: "Conversation" });
  await eventually(() => isInSight(tab.message("m40"))).toBe(true);
  await region.press("Home");
  await button.hover();
  await region.evaluate(async (scroller) => {
    let step = 2;
    const move = () => {
      step = -step;
      scroller.scrollTop += step;
      requestAnimationFrame(move);
    };
    move();
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  await button.click({ force: true });
  await eventually(() => tab.box.inputValue()).toBe("m3");
});

inBrowser("the end stays in sight when the list makes up for a row that it measured late", async () => {
  const tab = await (await startApp({ entries: conversation(40) })).open();
  await eventually(() => isInSight(tab.message("m40"))).toBe(true);
  const gap = await tab.page.getByRole("region", { name: "Conversation" }).evaluate(async (scroller) => {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    scroller.querySelector(".conversation-end").style.paddingBottom = "200px";
    scroller.scrollTop -= 100;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  });
  expect(gap).toBeLessThan(2);
});

inBrowser("a very long output comes only when asked for", async () => {
  const output = `${"line\n".repeat(10_000)}the end`;
  const tab = await (
    await startApp({ entries: chain(user("m1"), assistant("m2", ["a"]), toolResult(output, "a")) })
  ).open();
  await tab.page.getByRole("button", { name: /^bash/ }).click();
  await tab.page.getByRole("button", { name: /Load the rest/ }).click();
  await tab.sees("the end");
  await tab.button("Show all 10,001 lines").waitFor();
});

inBrowser("the sidebar nests forks to any depth, and follows other programs", async () => {
  const app = await startApp();
  const tab = await app.open("");
  const links = tab.sidebar.getByRole("listitem").getByRole("link");
  await links.first().waitFor();
  const files = [app.file];
  for (let depth = 1; depth <= 8; depth++) {
    using fork = SessionManager.open(
      SessionManager.open(files.at(-1)).fork(depth === 2 ? { name: "Named" } : {}).file,
    );
    fork.appendMessage(user(`idea${depth}`).message);
    files.push(fork.getSessionFile());
  }
  await tab.sidebar.getByRole("link", { name: /^idea8 Unread.*Level 8 · From turn 9$/ }).waitFor();
  await tab.sidebar.getByRole("link", { name: /^Named.*From turn 3 · idea2$/ }).waitFor();

  await tab.button("Collapse forks").nth(1).click();
  await tab.page.reload();
  await tab.sees("7 forks");
  expect(await links.count()).toBe(2);
  await tab.button("Expand forks").click();
  await eventually(() => links.count()).toBe(9);
  rmSync(files[8]);
  await eventually(() => links.count()).toBe(8);
});

inBrowser("renames; deletes with undo; restores from the trash", async () => {
  const app = await startApp();
  const [tab, other] = [await app.open(), await app.open()];
  await tab.chooseFrom("Actions for m1", "Rename");
  await tab.page.getByRole("textbox", { name: "Name" }).fill("Better");
  await tab.button("Rename").click();
  await other.page.getByRole("heading", { name: "Better" }).waitFor();
  const bytes = readFileSync(app.file, "utf8");

  const remove = async () => {
    await tab.chooseFrom("Actions for Better", "Delete");
    await other.sees("This session is not in the store");
  };
  await remove();
  await tab.button("Undo").click();
  await tab.shows("m1 m2 m3 m4");
  await other.shows("m1 m2 m3 m4");
  await remove();
  await tab.page.getByRole("link", { name: "Trash" }).click();
  await tab.button("Restore Better").click();
  await tab.sees("The trash is empty");
  expect(readFileSync(app.file, "utf8")).toBe(bytes);
  await tab.button("Undo", tab.toast("Restored “Better”")).click();
  await tab.button("Restore Better").waitFor();
});

inBrowser("damage is shown with its line and can be repaired; a stale link says what to do", async () => {
  const app = await startApp();
  appendFileSync(app.file, '{"type":"mess\n');
  writeInStore("b.jsonl", sessionText([], { id: sessionIdOf(2), version: 99 }));
  const tab = await app.open(`?session=${ID}&entry=gone`);
  await tab.page.getByRole("link", { name: "Open the latest messages" }).click();
  await tab.page.getByText("damaged in 1 place").click();
  await tab.sees("Line 6:");
  await tab.button("Repair").click();
  await tab.page.getByText("damaged in 1 place").waitFor({ state: "detached" });
  await tab.shows("m1 m2 m3 m4");
  await tab.button("1 unreadable file").click();
  await tab.page.getByRole("dialog").getByText("b.jsonl").waitFor();
});

it.skipIf(!chromiumPath || !hasSharedFiles)(
  "draws every real session, from its end to its start, and its map",
  async () => {
    const app = await startApp({ entries: null });
    const files = [...sharedFiles("corpus/pi"), ...sharedFiles("corpus/pi-family")];
    for (const file of files) writeInStore(basename(file), readFileSync(file));
    const { sessions } = new SessionStore().list();
    expect(sessions).toHaveLength(files.length);
    const { page } = await app.open("");
    for (const { id, firstMessage } of sessions) {
      await page.goto(`${app.url}/?session=${id}`);
      await page.getByRole("article").last().waitFor();
      await page.getByRole("region", { name: "Conversation" }).press("Home");
      await page.locator('[data-row="0"]').getByText(firstMessage.slice(0, 20)).waitFor();
      await page.getByRole("link", { name: "Family map" }).click();
      await page.getByText("You are here").waitFor();
    }
  },
);
