import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { git, runsPrompts, scratchFolder, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, inBrowser, startApp } from "./app.ts";

const script = (request) =>
  /Address these comments/.test(JSON.stringify(request.messages.at(-1)))
    ? { text: "noted" }
    : runsPrompts(request);

inBrowser(
  "the files panel follows a session in a subfolder: diffs, comments that make a prompt, a restore of one file, and the tree",
  async () => {
    const root = scratchFolder();
    const cwd = join(root, "app");
    writeFile(join(cwd, "src/a[1].txt"), "one\ntwo\n```\nfour\n");
    writeFile(
      join(cwd, "src/deep/long.txt"),
      Array.from({ length: 5000 }, (_, line) => `row${line + 1}\n`).join(""),
    );
    writeFile(join(cwd, "old.txt"), "old\n");
    writeFile(join(cwd, "image.bin"), "\0\0");
    writeFile(join(cwd, "secret.log"), "ignored\n");
    writeFile(join(root, ".gitignore"), "*.log\n");
    git(root, "init");
    const app = await startApp({ entries: [], script, cwd });
    const tab = await app.open();
    const { page, button } = tab;
    const panel = page.getByRole("complementary", { name: "Files" });
    const file = (name) => panel.getByRole("treeitem", { name });
    const lists = (expected) =>
      eventually(async () =>
        (await panel.getByRole("treeitem").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim()),
      ).toEqual(expected);
    const comment = (where) => panel.getByRole("textbox", { name: `Your comment on ${where}` });

    await button("Files").click();
    await tab.sees("This session has no changes to show.");
    await tab.run("sed -i.bak 's/two/<b>2<\\/b>/' src/a*; rm old.txt src/*.bak; echo up > ../top.txt");
    await lists(["old.txt deleted", "src/a[1].txt changed", "../top.txt added"]);

    await button("Comment on removed line 1").click();
    await comment("removed line 1").fill("Keep this");
    await file("a[1].txt").click();
    await panel.locator("ins", { hasText: "<b>2</b>" }).waitFor();
    await button("Comment on removed line 2").click();
    await button("Comment on line 3").click({ modifiers: ["Shift"] });
    await comment("lines 2–3").fill("No markup");
    await tab.check("the files panel", comment("lines 2–3"));

    // A comment outlasts a reload, and moves with its line.
    await page.reload();
    await file("a[1].txt").click();
    await tab.run("(echo zero; cat src/a*) > new; mv new 'src/a[1].txt'");
    await panel.locator("ins", { hasText: "zero" }).waitFor();
    expect(await panel.locator(".diff-line:has(+ .line-comment)").innerText()).toMatch(/^4\s+```$/);

    await button("All files").click();
    await lists(["src changed", "image.bin"]);
    await file("image.bin").click();
    await tab.sees("is not a text file");
    for (const key of ["ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"])
      await page.keyboard.press(key);
    await button("Comment on line 1").press("End");
    await button("Comment on line 5000").and(page.locator(":focus")).press("Shift+ArrowUp");
    await page.keyboard.press("Enter");
    await comment("lines 4999–5000").and(page.locator(":focus")).fill("Too long");
    await page.keyboard.press("Escape");
    await button("Comment on line 5000").and(page.locator(":focus")).waitFor();
    expect(await panel.locator(".diff-line").count()).toBeLessThan(100);
    await panel.getByRole("searchbox").fill("dlong");
    await lists(["src/deep/long.txt 1"]);

    await tab.box.fill("First this.");
    await button("Add 3 comments to the prompt").click();
    const prompt = [
      "First this.",
      "Address these comments on the code.",
      "old.txt, removed line 1:\n```diff\n-old\n```\nKeep this",
      "src/a[1].txt, lines 2–3:\n````diff\n-two\n+<b>2</b>\n ```\n````\nNo markup",
      "src/deep/long.txt, lines 4999–5000:\n```\nrow4999\nrow5000\n```\nToo long",
    ].join("\n\n");
    expect([await tab.box.inputValue(), await panel.locator(".line-comment").count()]).toEqual([prompt, 0]);
    await page.keyboard.press("Enter");
    await tab.sees("noted");
    await tab.idle();
    expect(app.model.requests.at(-1).messages.at(-1).content[0].text).toBe(prompt);

    // Another branch leaves out the first turn's work, which the session still has.
    await button("Edit from here", page.getByRole("article").filter({ hasText: "sed -i" }).first()).click();
    await eventually(() => tab.box.inputValue()).toContain("sed -i");
    await tab.run("echo other > other.txt");
    await button("This branch").click();
    await lists(["other.txt added"]);
    await button("This session").click();
    await lists(["old.txt deleted", "other.txt added", "src/a[1].txt changed", "../top.txt added"]);
    writeFile(join(cwd, "mine.txt"), "by hand\n");
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await tab.sees("Changed since the conversation left them: app/mine.txt.");

    await file("a[1].txt").click();
    await button("Restore…").click();
    await button("Restore the files").click();
    await lists(["old.txt deleted", "other.txt added", "../top.txt added"]);
    expect([readFileSync(join(cwd, "src/a[1].txt"), "utf8"), existsSync(join(cwd, "old.txt"))]).toEqual([
      "one\ntwo\n```\nfour\n",
      false,
    ]);

    // On a phone it covers the conversation, and gives way when there is a prompt to send.
    await page.setViewportSize({ width: 375, height: 700 });
    await button("Comment on removed line 1").click();
    await comment("removed line 1").fill("Again");
    await tab.check("the files panel on a phone", panel);
    expect(await tab.box.isVisible()).toBe(false);
    await button("Add 1 comment to the prompt").click();
    await tab.box.and(page.locator(":focus")).waitFor();
    expect(await panel.count()).toBe(0);
  },
);
