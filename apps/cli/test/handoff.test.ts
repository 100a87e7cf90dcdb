import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { claude, claudeChain, jsonl, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { json, offshoot } from "./cli.ts";

it("hands a foreign file to another agent, once it has a folder to work in", () => {
  const thought = claude.line("m1", { type: "thinking", thinking: "hmm", signature: "signed" });
  const records = claudeChain(claude.user("One"), thought, claude.line("m1", "Done"), claude.user("Two"));
  const source = writeFile(join(homedir(), "a.jsonl"), jsonl(records));
  expect(offshoot(["handoff", source, "--agent", "gemini"]).status).toBe(2);
  expect(offshoot(["handoff", source, "--agent", "codex"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no folder at \/projects\/demo.*--cwd/s),
  });
  expect(offshoot(["handoff", source, "--before", "@2", "--agent", "codex", "--cwd", "."])).toMatchObject({
    stdout: expect.stringMatching(/│ Two\n.*Continue it: +cd \S+ && codex resume [\w-]{36}\n/s),
    stderr: expect.stringContaining("thinking of 1 reply"),
  });
  const { sessionId, nativeFile, ...rest } = json("handoff", "claude-1", "--agent", "claude", "--cwd", ".");
  expect({ ...rest, isWritten: existsSync(nativeFile) }).toMatchObject({
    nativeId: sessionId,
    cwd: homedir(),
    command: `cd ${homedir()} && claude --resume ${sessionId}`,
    leftOut: [],
    isWritten: true,
  });
});
