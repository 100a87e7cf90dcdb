// Search, the sidebar and the counts all say truly where things are.
import { appendFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  claude,
  claudeChain,
  conversation,
  entry,
  idOf,
  jsonl,
  label,
  sessionIdOf,
  sessionText,
  timeOf,
  toolResult,
  user,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, ID, inBrowser, startApp } from "./app.ts";
import { marksInSight } from "./marks.ts";

const note = (content) => ({ type: "custom_message", customType: "memory", content, display: false });

inBrowser("a hit names its project and branch, and opens with its words in view and marked", async () => {
  const filler = "Some filler.\n\n".repeat(2000);
  const entries = [
    ...chain(
      note("Remember the aardvark"),
      user("m1"),
      assistant("m2"),
      user("Cache it"),
      assistant(`${filler}Use **Mémcached** here.\n\n${filler}`, ["a"]),
      toolResult(`${"line\n".repeat(6000)}a platypus\n${"line\n".repeat(100)}`, "a"),
      note("Remember the zebra"),
    ),
    entry(8, 3, user("Do without")),
    entry(9, 8, assistant("m9")),
    entry(10, 9, label(2, "milestone")),
  ];
  const app = await startApp({ entries, header: { cwd: "/work/shop/api" } });
  for (const [number, cwd] of [
    [2, "/work/blog/api"],
    [3, "/work/wiki"],
  ]) {
    const said = chain(user(`Is memcached ${number} up?`));
    writeInStore(`${number}.jsonl`, sessionText(said, { id: sessionIdOf(number), cwd }));
  }
  const tab = await app.open("");
  const { page } = tab;
  const search = async (words) => {
    await tab.button("Search").click();
    await page.getByRole("combobox").fill(words);
    return page.getByRole("group", { name: "Messages" }).getByRole("option");
  };
  const target = page.locator("article[aria-current]");

  const hits = await search("memcache");
  await eventually(async () =>
    (await hits.locator("small").allInnerTexts()).map((text) => text.replace(/ · [^·]*$/, "")).sort(),
  ).toEqual([
    "blog/api · Is memcached 2 up? · You, turn 1",
    "shop/api · m1 · branch “Cache it” · Agent, turn 2",
    "wiki · Is memcached 3 up? · You, turn 1",
  ]);
  await hits.filter({ hasText: "shop" }).click();
  await eventually(() => marksInSight(page)).toEqual(["Mémcached"]);
  await page.reload();
  await eventually(() => marksInSight(page)).toEqual(["Mémcached"]);

  await (await search('"a platypus"')).click();
  await eventually(() => marksInSight(page)).toEqual(["a platypus"]);
  for (const word of ["zebra", "aardvark"]) {
    await (await search(word)).click();
    await eventually(() => marksInSight(page)).toEqual([word]);
    expect(await target.innerText()).toMatch(
      new RegExp(`^A note for the model\\s+memory\\s+Remember the ${word}$`),
    );
  }
  await (await search("milestone")).click();
  await eventually(() => target.innerText()).toMatch(/^m1\s+milestone/);
  expect(await page.getByText("A note for the model").count()).toBe(0);

  await search('"memcache"');
  await tab.sees("No message has those words.");
});

inBrowser(
  "a deleted parent keeps its forks in place; runs go by number; an import is not unread",
  async () => {
    const app = await startApp();
    const forkOf = (file, prompt, options = {}) => {
      using fork = SessionManager.open(SessionManager.open(file).fork(options).file);
      fork.appendMessage(user(prompt).message);
      return fork.getSessionFile();
    };
    const middle = forkOf(app.file, "middle");
    for (const prompt of ["left", "right"]) forkOf(middle, prompt);
    // Two races, each with its forks made in a muddle, and in worktrees.
    for (const [index, name] of ["Run 2: a", "Run 1: a", "Run 3: b", "Run 1: b", "Run 2: b"].entries()) {
      const [id, timestamp] = [sessionIdOf(10 + index), timeOf(100 + index + (name.endsWith("b") ? 60 : 0))];
      const header = {
        id,
        timestamp,
        cwd: `/worktrees/${index}`,
        parentSession: app.file,
        offshoot: { version: 1, parentId: ID },
      };
      writeInStore(
        `run${index}.jsonl`,
        sessionText([...conversation(4), entry(200 + index, 4, { type: "session_info", name })], header),
      );
    }
    const tab = await app.open("");
    const { page, button, sidebar } = tab;
    const outline = () =>
      sidebar.locator(".session-row").evaluateAll((rows) =>
        rows.map((row) => {
          const depth = Number.parseInt(row.querySelector(".indent").style.width, 10) / 14;
          const title = row.querySelector(".session-title > span").textContent;
          return ">".repeat(depth) + (row.hasAttribute("data-absent") ? `(${title})` : title);
        }),
      );
    const remove = (title) => tab.chooseFrom(`Actions for ${title}`, "Delete");
    const runs = [">Run 1: a", ">Run 2: a", ">Run 1: b", ">Run 2: b", ">Run 3: b"];
    const forks = [">>left", ">>right"];
    await eventually(outline).toEqual(["m1", ...runs, ">middle", ...forks]);
    await remove("middle");
    await eventually(outline).toEqual(["m1", ...runs, ">(middle)", ...forks]);
    await remove("m1");
    await eventually(outline).toEqual(["(m1)", ...runs, ">(middle)", ...forks]);
    await tab.check("a deleted parent", button("Take m1 out of the trash"));
    expect(await sidebar.locator(".project").count()).toBe(1);
    await button("Take m1 out of the trash").click();
    await eventually(outline).toEqual(["m1", ...runs, ">(middle)", ...forks]);

    // Gone for good, it still holds them together, and they keep their titles.
    const store = new SessionStore();
    store.purge(store.listTrash()[0]);
    await page.reload();
    await eventually(outline).toEqual(["(A session that is not here)", ">left", ">right", "m1", ...runs]);

    const folder = join(homedir(), ".claude/projects/demo");
    const at = (ms) => (record) => ({ ...record, timestamp: new Date(Date.now() + ms).toISOString() });
    const records = claudeChain(
      claude.user("Imported"),
      claude.line("a", "Hello"),
      claude.user("More"),
      claude.line("b", "Yes"),
    );
    const source = writeFile(join(folder, "claude-1.jsonl"), jsonl(records.slice(0, 2).map(at(0))));
    const side = claudeChain(claude.user("Look around")).map((each) => ({
      ...each,
      isSidechain: true,
      agentId: "a",
    }));
    writeFile(join(folder, "claude-1/subagents/agent-a.jsonl"), jsonl(side));
    await page.getByRole("link", { name: "Import", exact: true }).click();
    await button("Import all").click();
    await tab.sees("2 sessions: 2 new");
    await sidebar.getByText("Imported").waitFor();
    expect(await sidebar.getByRole("img", { name: "Unread" }).count()).toBe(0);
    appendFileSync(source, jsonl(records.slice(2).map(at(1000))));
    await button("Import all").click();
    await sidebar.getByRole("link", { name: /^Imported Unread/ }).waitFor();

    await remove("Imported");
    await page.getByRole("link", { name: "Trash" }).click();
    await button("Restore Imported").waitFor();
    await eventually(async () => (await outline()).filter((row) => /Imported|Look around/.test(row))).toEqual(
      [],
    );
  },
);

inBrowser("the header and the map count the same branches, and a fork from the start is marked", async () => {
  const entries = [
    ...conversation(4),
    entry(5, 2, user("m5")),
    entry(6, 5, assistant("m6")),
    entry(7, 6, user("m7")),
    entry(8, 7, assistant("m8")),
  ];
  const app = await startApp({ entries });
  const tab = await app.open();
  const { page, button } = tab;
  await button("Go back", tab.message("m7")).click();
  await button("Conversation only").click();
  await tab.shows("m1 m2 m5 m6");
  await button("2 branches").click();
  await tab.sees("Gone back to turn 2");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Family map" }).click();
  await page.locator(".map-legend").getByText("2 branches").waitFor();

  await page.getByRole("link", { name: "Conversation" }).click();
  await tab.say("m9");
  await button("3 branches").waitFor();
  await tab.idle();
  app.session().clone();
  app.session().fork({ entryId: idOf(1), position: "before", name: "Afresh" });
  await eventually(() => page.locator('[data-row="0"] > .fork-links:first-child').innerText()).toMatch(
    /^Forked here:\s+Afresh$/,
  );
  await page.getByRole("link", { name: "Family map" }).click();
  await page.locator(".map-legend").getByText("4 branches").waitFor();
});

inBrowser("a first search shows the latest sessions' hits, says so, and then shows all", async () => {
  const app = await startApp({ entries: chain(user("a recent zebra")) });
  const long = chain(user("an old zebra"), assistant("hay ".repeat(4_500_000)));
  writeInStore("2.jsonl", sessionText(long, { id: sessionIdOf(2) }));
  const { page, button } = await app.open("");
  const indexed = Promise.withResolvers();
  await page.route(
    ({ pathname, searchParams }) => pathname.endsWith("/search") && !searchParams.has("partial"),
    (route) => indexed.promise.then(() => route.continue()),
  );
  await button("Search").click();
  await page.getByRole("combobox").fill("zebra");
  const hits = page.getByRole("group", { name: "Messages" }).getByRole("option");
  const notice = page.getByText("Only your latest sessions so far");

  await notice.waitFor();
  expect(await hits.allInnerTexts()).toEqual([expect.stringContaining("a recent zebra")]);
  indexed.resolve();
  await eventually(() => hits.count()).toBe(2);
  expect(await notice.count()).toBe(0);
});
