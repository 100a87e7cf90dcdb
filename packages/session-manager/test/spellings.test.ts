import { mkdirSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { canImitateWindows, imitateWindows, scratchFolder } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { outputOf, startScript } from "./helpers.ts";

it("lists a folder's sessions under any spelling of it, as with /tmp and /private/tmp", () => {
  const root = scratchFolder();
  const [real, linked, other] = ["private/app", "link/app", "other/app"].map((path) => join(root, path));
  for (const folder of [real, other]) mkdirSync(folder, { recursive: true });
  symlinkSync(dirname(real), dirname(linked), "junction");
  const store = new SessionStore();
  for (const folder of [real, linked, other]) store.create(folder);
  for (const cwd of [real, linked])
    expect(
      store
        .list({ cwd })
        .sessions.map((session) => session.cwd)
        .sort(),
    ).toEqual([linked, real]);
});

it.runIf(canImitateWindows)("gives a project's folder a name that Windows allows", async () => {
  imitateWindows();
  const code = "console.log(SessionManager.create(args[0]).getSessionFile())";
  const file = await outputOf(startScript(code, '/?/C:/a*"<>|b'));
  expect(basename(dirname(file))).toBe("----C--a-----b--");
});
