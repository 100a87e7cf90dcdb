import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { git, runsPrompts, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { inBrowser, startApp } from "./app.ts";

inBrowser(
  "commits from the changes, past a hook that refuses; and then a fork, with its own commits",
  async () => {
    const { cwd, open } = await startApp({ entries: [], script: runsPrompts });
    writeFile(join(cwd, "shared"), "1\n2\n3\n");
    for (const args of [
      "init -b main",
      "config user.name Test",
      "config user.email test@example.com",
      "add .",
      "commit -m First",
    ])
      git(cwd, ...args.split(" "));
    const tab = await open();
    const { button, dialog } = tab;
    const message = dialog.getByRole("textbox", { name: /Commit message/ });
    const showChanges = () => tab.chooseFrom("Session actions", "Show what this session has changed");
    await tab.run("echo 4 >> shared; echo A=1 > .env");
    writeFile(join(cwd, "shared"), "mine\n2\n3\n4\n");
    const hook = writeFile(
      join(cwd, ".git/hooks/pre-commit"),
      "#!/bin/sh\necho '<b>lint</b> failed'; exit 1\n",
    );
    chmodSync(hook, 0o755);

    await showChanges();
    await button("Commit…").click();
    await tab.sees("Only the session's changes are taken from shared.");
    await message.fill("Count to four");
    await button("Commit", dialog).click();
    await tab.sees("<b>lint</b> failed");
    await tab.check("a refused commit", dialog.getByRole("alert"));
    rmSync(hook);
    await dialog.getByLabel(/\.env: it looks as if it holds a secret/).check();
    await tab.sees("2 files will be committed on main.");
    await button("Commit", dialog).click();
    await tab.toast(`To take it back, run this in ${cwd}: git reset --soft`).waitFor();
    expect([git(cwd, "show", "--name-only", "--format=%s"), git(cwd, "show", "HEAD:shared")]).toEqual([
      "Count to four\n\n.env\nshared",
      "1\n2\n3\n4",
    ]);

    await tab.chooseFrom("Session actions", "Fork with its own copy");
    await tab.sees("Inherited history ends here");
    await tab.run("echo x > one; git add one; git commit -qm One; echo x > rest");
    await tab.chooseFrom("Experiments", "Merge into the parent");
    await dialog.getByLabel("Commit the fork's work").check();
    await dialog.getByLabel("Keep any commits").check();
    await tab.check("a merge that commits", dialog.getByRole("region", { name: "The fork's commits" }));
    await message.fill("Rest");
    await button("Merge and commit", dialog).click();
    await dialog.waitFor({ state: "detached" });
    expect([git(cwd, "log", "--format=%s"), git(cwd, "status", "--porcelain")]).toEqual([
      "Rest\nOne\nCount to four\nFirst",
      "M shared",
    ]);

    await showChanges();
    await tab.sees("without your edits between turns");
    await button("Pull request text…").click();
    await tab.sees("`rest` (added)");
  },
);
