import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { conversation, sessionText, writeFile, writeInStore } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { json, offshoot } from "./cli.ts";

const install = (source) => writeFile(join(homedir(), ".pi/agent/extensions/guard.js"), source);

it("fork asks pi's extensions, as the server does, and leaves its source alone", () => {
  const stored = sessionText(conversation(4), { cwd: homedir() });
  const file = writeInStore("a.jsonl", stored);
  install(`export default (pi) => pi.on("session_before_fork", ({ position }) => {
    console.log("noise");
    return { cancel: position === "before" };
  });`);

  const refused = offshoot(["fork", file, "--before", "@2", "--json"]);
  expect({ status: refused.status, ...JSON.parse(refused.stdout) }).toMatchObject({
    status: 1,
    code: "CANCELLED",
  });
  expect(new SessionStore().list().sessions).toHaveLength(1);

  expect(json("fork", file, "--at", "@2")).toMatchObject({ cwd: homedir(), warnings: [] });
  expect(readFileSync(file, "utf8")).toBe(stored);

  install("export default (");
  expect(json("fork", file).warnings).toMatchObject([
    { message: expect.stringContaining("No extension was asked") },
  ]);
  expect(new SessionStore().list().sessions).toHaveLength(3);
});
