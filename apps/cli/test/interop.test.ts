import { appendFileSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import {
  claude,
  claudeChain,
  claudeRecord,
  codex,
  jsonl,
  rollout,
  startScriptedModel,
  writeFile,
} from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { json, offshoot, start, text } from "./cli.ts";

const KEY = `sk-ant-${"A1".repeat(20)}`;
const write = (path, records) => writeFile(join(homedir(), path), jsonl(records));
const writeClaude = (path) => write(path, claudeChain(claude.user(`Use ${KEY}`), claude.line("m1", "Done")));

it("imports the tools' stores past a bad file, and fails only for a file that was named", () => {
  writeClaude(".claude/projects/demo/a.jsonl");
  write(
    ".codex/sessions/2026/01/01/rollout-a.jsonl",
    rollout([codex.meta("codex-1"), ...codex.turn("Hi", "Hello")]),
  );
  const bad = writeFile(join(homedir(), ".claude/projects/demo/bad.jsonl"), "not a session\n");
  expect(offshoot(["import", "--all"])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("bad.jsonl"),
  });
  expect(json("import", "--all").imported.map(({ status }) => status)).toEqual(["unchanged", "unchanged"]);
  expect(offshoot(["import", bad]).status).toBe(1);
});

it("follows from when it is turned on until it is turned off", () => {
  const source = writeClaude(".claude/projects/demo/a.jsonl");
  const say = (number, words) =>
    appendFileSync(source, jsonl([claudeRecord(number, number - 1, claude.user(words))]));
  expect(json("follow", "on")).toMatchObject({ following: true, imported: [{ sessionId: "claude-1" }] });
  say(3, "quince");
  expect(json("search", "quince").results).toMatchObject([{ sessionId: "claude-1" }]);
  expect(json("follow", "off").following).toBe(false);
  say(4, "medlar");
  expect(text("list")).toMatch(/3 msg +cost unknown/);
});

it("shows a foreign file without keeping it, and runs a prompt on a fork of it in another folder", async () => {
  const [source, cwd] = [writeClaude("a.jsonl"), homedir()];
  expect(text("show", source)).toContain("Done");
  expect(new SessionStore().list().sessions).toEqual([]);
  expect(offshoot(["label", source, "@1", "x"]).stderr).toContain("offshoot import");

  const model = await startScriptedModel([{ text: "Carried on" }]);
  const { status, stdout, stderr } = await start(["--fork", source, "--model", "one", "-p", "More"]).done;
  expect([status, stdout], stderr).toEqual([0, "Carried on\n"]);
  expect(JSON.stringify(model.requests)).toContain("Done");
  expect(
    new SessionStore()
      .list()
      .sessions.map((session) => session.cwd)
      .sort(),
  ).toEqual(["/projects/demo", cwd]);
});

it("exports with secrets masked, says so, and overwrites nothing", () => {
  const source = writeClaude("a.jsonl");
  const { stdout, stderr } = offshoot(["export", source]);
  expect(stdout).toContain("Use [masked");
  expect(stderr).toMatch(/Masked: 1 × .*miss/s);
  text("export", source, "--no-mask", "--output", "page.html");
  expect(offshoot(["export", source, "--output", "page.html"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already a file"),
  });
  expect(readFileSync(join(homedir(), "page.html"), "utf8")).toMatch(
    new RegExp(`^<!doctype html>.*${KEY}`, "si"),
  );
});
