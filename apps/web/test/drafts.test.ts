// What is typed, pasted or dropped is never lost, and goes where it is shown.
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { assistant, conversation, entry, user } from "@offshoot/test-kit";
import { expect } from "vitest";
import { contextOf, eventually, ID, inBrowser, PIXEL, startApp } from "./app.ts";

inBrowser("a rewrite is dropped only after asking, and waits with its own branch", async () => {
  const app = await startApp({
    entries: [...conversation(4), entry(5, 2, user("m5")), entry(6, 5, assistant("m6"))],
  });
  const tab = await app.open();
  const { box, button } = tab;
  const holds = (text) => eventually(() => box.inputValue()).toBe(text);
  await button("Edit from here", tab.message("m5")).click();
  await holds("m5");
  await box.fill("rewrite");
  for (const slip of [
    () => button("Try again", tab.message("m2")).click(),
    () => button("Go back", tab.message("m1")).click(),
    () => box.press("Escape"),
  ]) {
    await slip();
    await button("Keep editing").click();
    await holds("rewrite");
  }

  await button("Previous branch").click();
  await tab.sees("waiting on another branch");
  await holds("");
  await tab.run("plain");
  await tab.shows("m1 m2 m3 m4 plain ok");
  await button("Go back to the edit").click();
  await tab.shows("m1 m2 m5 m6");
  await holds("rewrite");

  // A prompt that both branches have can be edited from either.
  await button("Try again", tab.message("m2")).click();
  await button("Discard it").click();
  await holds("m1");
  await button("Previous branch").click();
  await tab.shows("m1 m2 m3 m4 plain ok");
  const accept = await tab.hold(`**/api/agent/${ID}`);
  await box.press("Enter");
  await tab.page.keyboard.type("and then");
  accept();
  await tab.shows("m1 ok");
  await holds("and then");
});

inBrowser(
  "keys that follow Enter are kept, and what is sent meanwhile goes in order or comes back",
  async () => {
    const tab = await (await startApp()).open();
    const { page, box } = tab;
    const accept = await tab.hold(`**/api/agent/${ID}`);
    await box.pressSequentially("one\ntwo\nthr");
    accept();
    await page.keyboard.type("ee");
    await eventually(() => contextOf(ID).replaceAll(" ok", "")).toBe("m1 m2 m3 m4 one two");
    await tab.idle();
    expect(await box.inputValue()).toBe("three");

    const failing = Promise.withResolvers();
    await page.route(`**/api/agent/${ID}`, (route) => failing.promise.then(() => route.abort()));
    await box.pressSequentially("\nfour\nfive");
    failing.resolve();
    await eventually(() => box.inputValue()).toBe("three\n\nfour\n\nfive");
  },
);

inBrowser("files dropped anywhere join the draft, whose images are each tab's own", async () => {
  const app = await startApp();
  const models = join(homedir(), ".pi/agent/models.json");
  writeFileSync(models, readFileSync(models, "utf8").replace('["text","image"]', '["text"]'));
  const first = await app.open();
  const drop = (name, bytes, type = "") =>
    first.page.getByRole("heading", { level: 1 }).evaluate(
      (element, file) => {
        const dataTransfer = new DataTransfer();
        const data = Uint8Array.from(atob(file.base64), (character) => character.charCodeAt(0));
        dataTransfer.items.add(new File([data], file.name, { type: file.type }));
        element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      { name, type, base64: Buffer.from(bytes).toString("base64") },
    );
  await first.box.fill("Why?");
  await drop("log.jsonl", '{"level":"error","msg":"```"}\r\n');
  await eventually(() => first.box.inputValue()).toBe(
    'Why?\n\nThe file log.jsonl:\n````\n{"level":"error","msg":"```"}\n````\n',
  );
  await first.box.fill("");
  await drop("big.log", Buffer.from(`\ufeffstart\n${"a long line\n".repeat(9000)}the énd`, "utf16le"));
  await eventually(() => first.box.inputValue()).toMatch(
    /^The last .* of big.log:\n```\n(a long line\n)+the énd\n```\n$/,
  );
  await drop("core.bin", "\0\x01\0");
  await first.sees("core.bin was not attached");

  await first.box.fill("Look");
  await drop("pixel.png", Buffer.from(PIXEL, "base64"), "image/png");
  await first.check("a text-only model", first.page.getByText("will not see the image"));
  const second = await app.open();
  await second.button("Remove attachment 1").click();
  await Promise.all([first.page.reload(), second.page.reload()]);
  await first.button("Remove attachment 1").waitFor();
  await second.box.waitFor();
  expect(await second.button("Remove attachment 1").count()).toBe(0);

  await first.page.getByRole("button", { name: /^Model/ }).click();
  await first.option("scripted/two").click();
  await first.page.getByText("will not see the image").waitFor({ state: "detached" });
});

inBrowser(
  "the images of a draft that release 0.1.0 stored come back, and old ones that no draft has go",
  async () => {
    const app = await startApp();
    const tab = await app.open();
    const images = (put = {}) =>
      tab.page.evaluate(async (entries) => {
        const result = (request) =>
          new Promise((done) => request.addEventListener("success", () => done(request.result)));
        const store = (await result(indexedDB.open("keyval-store")))
          .transaction("keyval", "readwrite")
          .objectStore("keyval");
        for (const [key, value] of Object.entries(entries)) store.put(value, key);
        return result(store.getAllKeys());
      }, put);
    const image = { type: "image", mimeType: "image/png", data: PIXEL };
    await tab.box.waitFor();
    await images({ [`offshoot:v1:draft:${ID}`]: [image], "offshoot:v1:draft-image:1-old": image });
    for (const _ of ["moved", "kept"]) {
      await tab.page.reload();
      await tab.button("Remove attachment 1").waitFor();
      await eventually(() => images()).toEqual([expect.stringMatching(/^offshoot:v1:draft-image:\d{13}-/)]);
    }
  },
);
