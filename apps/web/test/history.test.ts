import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import {
  conversation,
  runsPrompts,
  scratchFolder,
  sessionIdOf,
  sessionText,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, ID, inBrowser, startApp } from "./app.ts";

inBrowser("a toast undoes its own operation, and the history undoes and redoes any", async () => {
  const app = await startApp({ entries: [], script: runsPrompts });
  const files = () => ["a", "b"].map((name) => readFileSync(join(app.cwd, name), "utf8").trim()).join(" ");
  for (const name of ["a", "b"]) writeFile(join(app.cwd, name), "0\n");
  const tab = await app.open();
  const { page, button, dialog } = tab;
  const PROMPTS = ["echo 1 > a", "echo 2 > b"];
  for (const prompt of PROMPTS) await tab.run(prompt);
  for (const prompt of PROMPTS.toReversed()) {
    await button("Go back", tab.message(prompt)).click();
    await button("Files only").click();
    await dialog.waitFor({ state: "detached" });
  }
  expect(files()).toBe("0 0");
  // The newest toast is first.
  await button("Undo").nth(1).click();
  await tab.toast("Undid the restore").waitFor();
  expect(files()).toBe("0 2");

  await page.getByRole("link", { name: "History" }).click();
  const rows = page.getByRole("list", { name: "Operations" }).getByRole("listitem");
  await eventually(() => rows.allInnerTexts()).toEqual(
    [
      /^Undid the restore.*turn 2.*Undo…$/s,
      /^Restored.*turn 1.*1 file.*Undo…$/s,
      /^Restored.*turn 2.*Undone$/s,
    ].map((text) => expect.stringMatching(text)),
  );

  writeFile(join(app.cwd, "a"), "mine\n");
  await button("Undo", tab.toast("Restored 1 file")).click();
  await button("Dismiss").click();
  await tab.check("undo", dialog.getByText("cannot be merged: a"));
  expect(await button("Undo it").isDisabled()).toBe(true);
  await dialog.getByLabel("Lose the other edits").check();
  await dialog.locator("del", { hasText: "mine" }).waitFor();
  await button("Undo it").click();
  await eventually(() => rows.count()).toBe(4);
  expect(files()).toBe("1 2");

  await rows.first().getByRole("button").click();
  await dialog.locator("ins", { hasText: "mine" }).waitFor();
  writeFile(join(app.cwd, "a"), "later\n");
  await button("Undo it").click();
  await tab.sees("changed since the preview");
  expect(files()).toBe("later 2");
  await dialog.getByLabel("Lose the other edits").check();
  await button("Undo it").click();
  await rows.first().getByText("Redid the restore").waitFor();
  expect(files()).toBe("mine 2");
  await page.reload();
  await tab.check("history", rows);
  await rows.first().getByRole("link").click();
  expect(tab.place().session).toBe(ID);
});

inBrowser("the history starts empty, follows other programs, pages, and filters by project", async () => {
  const app = await startApp();
  const tab = await app.open("");
  const { page, button } = tab;
  await tab.sees("4 messages");
  await page.keyboard.press("Control+k");
  await tab.option("Show the history").click();
  await tab.check("an empty history", page.getByText("Nothing to undo yet"));

  const [store, cwd] = [new SessionStore(), scratchFolder()];
  for (let number = 2; number < 54; number++)
    store.trash(
      writeInStore(`${number}.jsonl`, sessionText(conversation(2), { id: sessionIdOf(number), cwd })),
    );
  store.trash(app.file);
  const rows = page.getByRole("list", { name: "Operations" }).getByRole("listitem");
  await button("Show 3 older").click();
  await eventually(() => rows.count()).toBe(53);
  await page.getByLabel("Project").selectOption({ label: basename(app.cwd) });
  await page.reload();
  await eventually(() => rows.count()).toBe(1);
  await button("Undo: Moved “m1” to the trash").click();
  await tab.sees("The session comes out of the trash.");
  await button("Undo it").click();
  await tab.check("one project", rows.getByText("Took “m1” out of the trash"));
  await tab.sidebar.getByText("m1").waitFor();
  await button("Undo").click();
  await tab.toast("to the trash again").waitFor();
  expect(store.listTrash()).toHaveLength(53);
});
