import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { conversation, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { contextOf, eventually, ID, inBrowser, PIXEL, startApp, writeExtension } from "./app.ts";

inBrowser("from an empty store to a first turn that thinks, edits a file and shows code", async () => {
  const edit = {
    name: "edit",
    arguments: { path: "a.ts", edits: [{ oldText: "const a = 1;", newText: "const a = 2;" }] },
  };
  const replies = [{ thinking: "pondering", call: edit }, { text: "Done:\n\n```ts\nconst a = 2;\n```" }];
  const app = await startApp({ entries: null, replies });
  const project = join(app.cwd, "my project");
  mkdirSync(project);
  writeFile(join(project, "a.ts"), "const a = 1;\n");
  const tab = await app.open("");
  await tab.sees("offshoot demo");
  await tab.button("Start a session").click();
  await tab.page.getByRole("combobox").fill(`${app.cwd}/my`);
  await tab.option("my project").click();
  await tab.option("Use this folder").click();
  await tab.sees("Nothing has been said yet");
  await tab.button("New session in my project").click();
  await tab.say("Change it");

  await tab.page.locator(".fence span[style*=keyword]", { hasText: "const" }).waitFor();
  expect(await tab.page.locator("del, ins").allInnerTexts()).toEqual([
    expect.stringMatching(/-\s+const a = 1;/),
    expect.stringMatching(/\+\s+const a = 2;/),
  ]);
  await tab.page.getByRole("button", { name: "Thinking pondering" }).waitFor();
  expect(readFileSync(join(project, "a.ts"), "utf8")).toBe("const a = 2;\n");
  expect(new SessionStore().list().sessions.map(({ cwd }) => cwd)).toEqual([project]);
});

inBrowser("steers, follows up, and on a stop hands back what was queued", async () => {
  const release = Promise.withResolvers();
  const replies = [
    { text: "one", until: release.promise },
    { text: "two" },
    { text: "three" },
    { text: "four", until: new Promise(() => {}) },
  ];
  const tab = await (await startApp({ replies })).open();
  await tab.say("go");
  await tab.shows("m1 m2 m3 m4 go one");
  await tab.box.fill("later");
  await tab.button("Follow up").click();
  await tab.sees("Follow-up: later");
  await tab.say("sooner");
  await tab.sees("Steering: sooner");
  release.resolve();
  await eventually(() => contextOf(ID)).toBe("m1 m2 m3 m4 go one sooner two later three");
  await tab.idle();

  await tab.say("more");
  await tab.sees("four");
  await tab.say("unsent");
  await tab.sees("Steering: unsent");
  await tab.button("Stop").click();
  await tab.sees("Stopped.");
  expect(await tab.box.inputValue()).toBe("unsent");
});

inBrowser(
  "a queued prompt comes back with its image, when it is taken back and after a restart",
  async () => {
    const app = await startApp({ replies: [{ text: "one", until: new Promise(() => {}) }] });
    const tab = await app.open();
    await tab.say("go");
    await tab.sees("one");
    const buffer = Buffer.from(PIXEL, "base64");
    await tab.page
      .locator("input[type=file]")
      .first()
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await tab.box.fill("later");
    const draft = async () => ({
      text: await tab.box.inputValue(),
      images: await tab.page.getByRole("button", { name: /^Remove attachment/ }).count(),
    });

    for (const comeBack of [() => tab.button("Take back").click(), app.restart]) {
      await eventually(draft).toEqual({ text: "later", images: 1 });
      await tab.button("Follow up").click();
      await eventually(draft).toEqual({ text: "", images: 0 });
      await comeBack();
    }
    await tab.sees("came back to the composer");
    expect(await draft()).toEqual({ text: "later", images: 1 });
  },
);

inBrowser(
  "a shell command shows its output as it comes, and can be stopped or kept from the model",
  async () => {
    const app = await startApp();
    const tab = await app.open();
    await tab.say("!printf '\\033[31mred%s\\033[0m\\n' dish; sleep 600");
    await tab.page.getByText("reddish", { exact: true }).waitFor();
    await tab.box.press("Escape");
    await tab.page.getByRole("article", { name: "Shell command" }).getByText("stopped").waitFor();
    await tab.idle();
    await tab.say("!!echo secret; exit 3");
    await tab.sees("exit 3 · kept from the model");
    await tab.idle();
    await tab.say("go");
    await tab.sees(/^ok$/);
    const sent = JSON.stringify(app.model.requests[0].messages.slice(1));
    expect([sent.includes("reddish"), sent.includes("secret")]).toEqual([true, false]);
  },
);

inBrowser("compacts, and shows a failed turn", async () => {
  const replies = [{ text: "the gist" }, { status: 400 }];
  const app = await startApp({
    entries: conversation(5),
    replies,
    settings: { compaction: { keepRecentTokens: 1 } },
  });
  const tab = await app.open();
  await tab.button("Compact").click();
  await tab.page.getByRole("dialog").getByRole("textbox").fill("the tests");
  await tab.page.keyboard.press("Enter");
  await tab.page.getByRole("button", { name: /^Compacted/ }).click();
  await tab.sees("the gist");
  expect(JSON.stringify(app.model.requests[0])).toContain("the tests");
  await tab.idle();
  await tab.say("go");
  await tab.sees(/The model's turn failed.*scripted failure/);
});

inBrowser("a draft and its image outlast a reload, a closed tab and a refusal", async () => {
  const app = await startApp({ replies: null });
  const first = await app.open();
  await first.box.fill("two\nlines");
  await first.pasteImage();
  await first.sees("No model is set up");
  await first.page.reload();
  await first.button("Remove attachment 1").waitFor();
  await first.page.close();

  const second = await app.open();
  await second.button("Remove attachment 1").waitFor();
  await second.button("Send").click();
  await second.page.getByRole("alert").getByText("No model is set up").waitFor();
  expect([await second.box.inputValue(), contextOf(ID)]).toEqual(["two\nlines", "m1 m2 m3 m4"]);
});

inBrowser("an extension's questions are dialogs, which outlast a reload", async () => {
  const app = await startApp();
  writeExtension(`export default (pi) => pi.registerCommand("quiz", { description: "Asks things", handler: async (_, { ui }) => {
    const answers = [await ui.select("Colour?", ["red", "blue"]), await ui.input("Name?"), await ui.editor("Story?", "Once")];
    ui.setStatus("quiz", "quiz over");
    ui.notify(JSON.stringify(answers));
  } });`);
  const tab = await app.open();
  await tab.box.pressSequentially("/qu");
  await tab.option("Asks things").click();
  await tab.box.press("Enter");
  await tab.button("blue").waitFor();
  await tab.page.reload();
  await tab.button("blue").click();
  await tab.page.getByRole("dialog", { name: "Name?" }).getByRole("textbox").press("Escape");
  await tab.button("Answer", tab.page.getByRole("dialog", { name: "Story?" })).click();
  await tab.sees('["blue",null,"Once"]');
  await tab.sees("quiz over");
});

inBrowser("a steer that comes just after the turn has ended is sent as a prompt", async () => {
  const release = Promise.withResolvers();
  const tab = await (await startApp({ replies: [{ text: "one", until: release.promise }] })).open();
  await tab.say("go");
  await tab.shows("m1 m2 m3 m4 go one");
  await tab.button("Steer").waitFor();
  const afterTheTurn = async (route) => {
    release.resolve();
    await tab.idle();
    await route.continue();
  };
  await tab.page.route(`**/api/agent/${ID}`, afterTheTurn, { times: 1 });
  await tab.say("late");
  await tab.shows("m1 m2 m3 m4 go one late ok");
});

inBrowser("a line that is too long to show is marked as cut", async () => {
  const app = await startApp();
  writeFile(join(app.cwd, "wide.txt"), `${"x".repeat(2500)}\n`);
  const tab = await app.open();
  await tab.box.pressSequentially("@wide");
  await tab.option("wide.txt").click();
  expect(await tab.dialog.getByRole("option").first().textContent()).toBe(`1${"x".repeat(2000)}…`);
});
