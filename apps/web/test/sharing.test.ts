import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { Sharing } from "@offshoot/sharing";
import { assistant, git, runsPrompts, scratchFolder, user } from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, ID, inBrowser, startApp } from "./app.ts";

inBrowser("a session is previewed, pushed, carried on by a colleague, pulled and taken down", async () => {
  const app = await startApp({ entries: [], script: runsPrompts });
  const [remote, clone, home] = [scratchFolder(), scratchFolder(), scratchFolder()];
  git(remote, "init", "--bare");
  git(app.cwd, "clone", remote, ".");
  git(clone, "clone", "-c", "user.name=Second", "-c", "user.email=second@example.com", remote, ".");
  const refs = () => git(remote, "for-each-ref", "--format=%(subject)");
  const tab = await app.open();
  const { page, button, dialog } = tab;
  await tab.run(`echo 1 > notes; echo ${"ghp"}_Zq8Lw3Xc7Vb2Nm5Kj9Hg4Fd6Sa1Po0Iu8YtR > key`);

  await tab.chooseFrom("Session actions", "Share through git");
  await tab.check("push", dialog.getByText("seems to hold a secret (GitHub token)"));
  expect(await dialog.innerText()).toMatch(
    new RegExp(`${remote}.*1 turn.*never committed.*notes.*Masked: `, "s"),
  );
  expect(await button("Push").isDisabled()).toBe(true);
  await button("Leave out key").click();
  await dialog.getByText("Left out (1)").waitFor();
  expect(refs()).toBe("");
  await button("Push").click();
  await tab.sees("Shared on origin");

  const store = new SessionStore({ home, agentDir: join(home, "pi"), cwd: clone });
  const colleague = new Sharing({ store });
  await colleague.pull();
  for (const session of [store.open(ID), store.create(clone)]) {
    session.appendMessage(user("Theirs").message);
    session.appendMessage(assistant("Done").message);
    session.close();
    await colleague.push(session);
  }

  await page.getByRole("link", { name: "Sharing" }).click();
  const rows = (name) => page.getByRole("list", { name }).getByRole("listitem");
  await tab.check("sharing", rows("New on the remote"));
  expect(await rows("New on the remote").allInnerTexts()).toEqual(
    [/By Second.*1 more turn/s, /^Theirs.*1 turn/s].map((text) => expect.stringMatching(text)),
  );
  // The server has the session open, and lets go of it for the pull.
  await button("Pull all").click();
  await eventually(() => rows("Shared, and here").count()).toBe(2);
  await tab.sidebar.getByText("By Second").waitFor();
  await rows("Shared, and here")
    .getByRole("link", { name: /^echo 1/ })
    .click();
  await tab.message("Theirs").getByText("Second").waitFor();
  await tab.run("true");
  await tab.sees("Shared on origin, 1 turn not pushed");

  await tab.chooseFrom("Session actions", "Share through git");
  await button("Take it down…").click();
  await tab.check("take down", dialog.getByText("keeps their copy"));
  await button("Take it down").click();
  await tab.sees("Taken down from origin");
  expect(refs()).toContain("taken down");
});
