import { readFileSync } from "node:fs";
import { SessionManager } from "@offshoot/session-manager";
import { assistant, conversation, entry, idOf, user } from "@offshoot/test-kit";
import { expect } from "vitest";
import { contextOf, eventually, ID, inBrowser, startApp } from "./app.ts";

const TWO_BRANCHES = [...conversation(4), entry(5, 2, user("m5")), entry(6, 5, assistant("m6"))];

inBrowser("an edit makes a branch; a switch back holds after a restart", async () => {
  const app = await startApp();
  const tab = await app.open();
  const { page, box, button, shows } = tab;
  await button("Edit from here", tab.message("m3")).click();
  await eventually(() => box.inputValue()).toBe("m3");
  await tab.say("edited");
  await shows("m1 m2 edited ok");
  await tab.sees("2 of 2");
  await tab.idle();

  await button("Previous branch").click();
  await shows("m1 m2 m3 m4");
  await tab.sees("1 of 2");
  await button("2 branches").click();
  const branches = page.getByRole("dialog", { name: "Branches of this session" }).getByRole("listitem");
  await eventually(() => branches.allInnerTexts()).toEqual([
    expect.stringMatching(/^edited[\s\S]*The agent is here/),
    expect.stringMatching(/^m3\s+m4/),
  ]);
  await button("Switch").click();
  await page.getByText("The agent is on another branch").waitFor({ state: "detached" });

  await app.restart();
  const later = await app.open();
  await later.shows("m1 m2 m3 m4");
  await later.say("again");
  await later.shows("m1 m2 m3 m4 again ok");
  expect(contextOf(ID)).toBe("m1 m2 m3 m4 again ok");
});

inBrowser("looking, editing and trying again leave no trace until something is sent", async () => {
  const app = await startApp({ entries: TWO_BRANCHES });
  const before = readFileSync(app.file, "utf8");
  const tab = await app.open();
  const writes = [];
  tab.page.on("request", (request) => request.method() === "GET" || writes.push(request.url()));
  await tab.box.fill("my draft");
  await tab.button("Next branch").click();
  await tab.shows("m1 m2 m3 m4");
  await tab.button("Edit from here", tab.message("m1")).click();
  await eventually(() => tab.box.inputValue()).toBe("m1");
  await tab.box.press("Escape");
  await tab.button("Try again", tab.message("m4")).click();
  await eventually(() => tab.box.inputValue()).toBe("m3");
  await tab.page.getByRole("button", { name: /^Model/ }).click();
  await tab.option("scripted/two").click();
  await tab.button("Cancel").click();
  expect([await tab.box.inputValue(), writes, readFileSync(app.file, "utf8")]).toEqual([
    "my draft",
    [],
    before,
  ]);

  await tab.button("Send").click();
  await tab.shows("m1 m2 m3 m4 my ok");
  expect([contextOf(ID), app.model.requests[0].model]).toEqual(["m1 m2 m3 m4 my ok", "one"]);
});

inBrowser("trying again with another model keeps both replies, and either becomes a fork", async () => {
  const app = await startApp({ replies: [{ text: "better" }] });
  const tab = await app.open();
  await tab.button("Try again", tab.message("m2")).click();
  await tab.sees("Trying this prompt again");
  await tab.page.getByRole("button", { name: /^Model/ }).click();
  await tab.option("scripted/two").click();
  await tab.page.getByRole("button", { name: /^Thinking/ }).click();
  await tab.page.getByRole("menuitemradio", { name: "high", exact: true }).click();
  await tab.button("Send").click();
  await tab.shows("m1 better");
  expect(app.session().buildSessionContext()).toMatchObject({
    model: { modelId: "two" },
    thinkingLevel: "high",
  });

  await tab.button("2 branches").click();
  await tab.button("Make a fork", tab.page.getByRole("listitem").filter({ hasText: "then: m3" })).click();
  await tab.sees("Inherited history ends here");
  expect(contextOf(tab.place().session)).toBe("m1 m2 m3 m4");
});

inBrowser(
  "a second tab stays on its branch, is told that the agent left, and sends to what it shows",
  async () => {
    const app = await startApp();
    const [first, second] = [await app.open(), await app.open()];
    await second.box.fill("mine");
    await first.say("shared");
    await second.shows("m1 m2 m3 m4 shared ok");
    await first.idle();

    await first.button("Edit from here", first.message("m3")).click();
    await first.sees("Editing this prompt");
    await first.say("edited");
    await second.page.getByRole("alert").getByText("The branch moved").waitFor();
    await first.shows("m1 m2 edited ok");
    await second.page.reload();
    await second.shows("m1 m2 m3 m4 shared ok");
    expect(await second.box.inputValue()).toBe("mine");
    await second.button("Send").click();
    await second.shows("m1 m2 m3 m4 shared ok mine ok");
    await first.sees("The branch moved");
    await first.shows("m1 m2 edited ok");
  },
);

inBrowser(
  "a tab that has heard nothing is refused and keeps its text, though not for a mere label",
  async () => {
    const app = await startApp({ entries: TWO_BRANCHES });
    const deaf = await app.open(undefined, (page) => page.routeWebSocket("**/events", () => undefined));
    await deaf.shows("m1 m2 m5 m6");
    const elsewhere = (write) => {
      using session = SessionManager.open(app.file);
      write(session);
    };
    elsewhere((session) => {
      session.branch(idOf(4));
      session.appendMessage(user("theirs").message);
    });
    await deaf.box.fill("mine");
    await deaf.button("Send").click();
    await deaf.sees("Not sent: the branch moved");
    expect([await deaf.box.inputValue(), app.model.requests]).toEqual(["mine", []]);

    await app.restart();
    elsewhere((session) => session.appendLabelChange(idOf(1), "start"));
    await deaf.button("Send").click();
    await eventually(() => contextOf(ID)).toBe("m1 m2 m5 m6 mine ok");
  },
);

inBrowser("a label is set, changed and cleared, and makes no branch", async () => {
  const app = await startApp();
  const tab = await app.open();
  const answer = async (text) => {
    await tab.page.getByRole("dialog").getByRole("textbox").fill(text);
    await tab.page.keyboard.press("Enter");
  };
  await tab.button("Label", tab.message("m2")).click();
  await answer("<b>good</b>");
  await tab.button("<b>good</b>", tab.message("m2")).click();
  expect(app.session().getLabel(idOf(2))).toBe("<b>good</b>");
  await answer("");
  await tab.button("<b>good</b>").waitFor({ state: "detached" });
  await tab.button("1 branch").waitFor();
});

inBrowser(
  "a clone replays the branch that was on screen, and keeps its playhead over a look at the map",
  async () => {
    const app = await startApp({ entries: TWO_BRANCHES });
    const tab = await app.open();
    const { page, button } = tab;
    const clone = async () => {
      await tab.chooseFrom("Session actions", "Clone for replay");
      await button("Play").waitFor();
      await tab.shows("m1 m2 m3 m4");
    };
    await button("Previous branch").click();
    await tab.shows("m1 m2 m3 m4");
    await clone();
    await page.getByRole("slider", { name: "Playhead" }).fill("3");
    await page.getByRole("link", { name: "Family map" }).click();
    await tab.sees("You are here");
    await page.getByRole("link", { name: "Conversation" }).click();
    await tab.shows("m1 m2 m3");

    await page.goto(`${app.url}/?session=${ID}&branch=${idOf(4)}`);
    await button("Switch to this one").click();
    await button("Switch to this one").waitFor({ state: "detached" });
    await clone();
    await page.goto(`${app.url}/?session=${tab.place().session}`);
    await tab.shows("m1 m2 m3 m4");
  },
);
