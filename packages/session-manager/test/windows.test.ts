import { readFileSync } from "node:fs";
import { SessionManager } from "@offshoot/session-manager";
import {
  canImitateWindows,
  conversation,
  imitateWindows,
  sessionText,
  version1Text,
  writeInStore,
} from "@offshoot/test-kit";
import { beforeEach, describe, expect, it } from "vitest";
import { outputOf, recordsOf, runOnSmallDisk, startScript } from "./helpers.ts";

const run = (code, ...args) => outputOf(startScript(code, ...args));

describe.runIf(canImitateWindows)("with Windows imitated", () => {
  beforeEach(imitateWindows);

  it("a draft replaces a session, and again at once when the session is large", async () => {
    const file = writeInStore("a.jsonl", sessionText(conversation(2)));
    const code = `import { SessionDraft } from "@offshoot/session-manager/internal";
      const header = SessionManager.open(args[0]).getHeader();
      for (const id of ["first", "second"]) {
        using draft = SessionDraft.replacing(args[0], header);
        draft.add({ type: "custom", id, parentId: null, data: "x".repeat(5_000_000) });
        draft.commit();
      }
      console.log("done");`;
    expect([await run(code, file), recordsOf(file).at(-1).id]).toEqual(["done", "second"]);
  });

  it("an old file is upgraded at its first append", async () => {
    const file = writeInStore("a.jsonl", version1Text(conversation(2)));
    await run('SessionManager.open(args[0]).appendSessionInfo("named")', file);
    expect(SessionManager.open(file).getSessionName()).toBe("named");
  });

  it("half a line is taken back when the disk fills", () => {
    const text = sessionText(conversation(2));
    const file = writeInStore("a.jsonl", text);
    const code = 'SessionManager.open(args[0]).appendCustomEntry("large", "x".repeat(500_000))';
    expect([runOnSmallDisk(100, code, file), readFileSync(file, "utf8") === text]).toEqual([
      "DISK_FULL",
      true,
    ]);
  });
});
