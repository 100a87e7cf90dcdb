import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import {
  assistant,
  chain,
  conversation,
  entry,
  label,
  listTree,
  sessionIdOf,
  sessionText,
  toolResult,
  user,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { BIN, json, offshoot, text } from "./cli.ts";

const ID = "00000001";
const ESCAPE = "\x1b";
const stored = (length = 6) => writeInStore("a.jsonl", sessionText(conversation(length)));

describe("exit status", () => {
  it.each([
    [["show", "nope"], "SESSION_NOT_FOUND"],
    [["show", "0000"], "AMBIGUOUS_SESSION"],
    [["fork", ID, "--at", "@9"], "INVALID_ENTRY"],
    [["fork", ID, "--cwd", "missing"], "INVALID_ARGUMENT"],
    [["tree", "notes.jsonl"], "NOT_A_SESSION"],
    [["doctor", "notes.jsonl", "--repair"], "NOT_A_SESSION"],
  ])("is 1 for %j, with %s as the only JSON value", (args, code) => {
    stored();
    writeInStore("b.jsonl", sessionText([], { id: sessionIdOf(2) }));
    writeFile(join(homedir(), "notes.jsonl"), "hello\n");
    const { status, stdout } = offshoot([...args, "--json"]);
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { error: expect.any(String), code }]);
    expect(offshoot(args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(code) });
  });

  it.each([
    ["nonsense"],
    ["fork"],
    ["list", "extra"],
    ["list", "--nope"],
    ["fork", ID, "--at", "a", "--after", "b"],
    ["label", ID, "@1"],
    ["search", "a", "--limit", "0"],
    ["-c", ID, "list"],
    ["trash", "nope"],
  ])("is 2 for wrong usage: %s %s", (...args) => {
    const { status, stdout, stderr } = offshoot(["--json", ...args]);
    expect([status, JSON.parse(stdout).code]).toEqual([2, "USAGE"]);
    expect(stderr).toContain("--help");
  });
});

it("an ambiguous name lists its candidates", () => {
  const forks = [1, 2].map(() => json("fork", stored(), "--name", "twin").sessionId);
  for (const id of forks) expect(offshoot(["tree", "twin"]).stderr).toContain(id);
});

it("--version prints the package's", () => {
  expect(text("--version")).toBe(
    `${JSON.parse(readFileSync(join(BIN, "../package.json"), "utf8")).version}\n`,
  );
});

it("control sequences in a session never reach the terminal, and survive in JSON", () => {
  const evil = `evil ${ESCAPE}]52;c;aGk=\x07 ${ESCAPE}[2J \x9b31m ${ESCAPE}c \r\b\x7f\u202e end`;
  const call = assistant(evil, [evil], { model: evil, errorMessage: evil });
  const entries = [
    ...chain(user(evil), call, toolResult(evil, evil), label(1, evil), { type: "session_info", name: evil }),
    { ...entry(6, 99, user(evil)), id: evil, parentId: `x${evil}` },
  ];
  const file = writeInStore(`${evil}.jsonl`, sessionText(entries, { id: evil, cwd: `/${evil}` }));
  writeInStore(`${evil}2.jsonl`, "no session");

  const commands = [
    ["list"],
    ["tree", file],
    ["show", file, "--full"],
    ["show", file, "--context"],
    ["replay", file],
    ["search", "evil"],
    ["label", file],
    ["doctor"],
    ["fork", file, "--before", "@1"],
    ["clone", file],
    ["show", `no${evil}`],
    [evil],
    ["rm", file],
    ["trash"],
    ["trash", "restore", file],
    ["show", file, "--json"],
  ];
  for (const args of commands) {
    const { stdout, stderr } = offshoot(args);
    expect(stdout + stderr).toContain("evil");
    expect(stdout + stderr, args[0]).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  }
  expect(json("show", file).header.id).toBe(evil);
});

it("a command that it prints can be pasted into a shell, whatever the path", () => {
  const sessionDir = join(homedir(), `it's $(touch x) \t"é"`);
  const command = /pi --session (.*)/.exec(text("fork", stored(), "--session-dir", sessionDir))[1];
  const pasted = execFileSync("bash", ["-c", `printf %s ${command}`], { encoding: "utf8", cwd: homedir() });
  expect(pasted).toBe(join(sessionDir, listTree(sessionDir)[0]));
});

it.each([[[]], [["--json"]]])("a closed pipe is quiet %j", (flags) => {
  stored(20_000);
  const { status, stderr } = spawnSync(
    "bash",
    ["-o", "pipefail", "-c", '"$@" | head -c 10', "bash", process.execPath, BIN, "show", ID, ...flags],
    { encoding: "utf8" },
  );
  expect([status, stderr]).toEqual([0, ""]);
});

it("the CLI ends when its launcher is killed", async () => {
  stored();
  const launch = `(await import(${JSON.stringify(join(BIN, "../launcher.mjs"))})).relaunch(24)`;
  const launcher = spawn(process.execPath, [
    "--input-type=module",
    "--eval",
    launch,
    "offshoot",
    "replay",
    ID,
    "--delay",
    "600",
  ]);
  await once(launcher.stdout, "data");
  launcher.kill("SIGKILL");
  // The pipe closes only when the relaunched process, which shares it, has gone too.
  await once(launcher.stdout.resume(), "close");
  expect(launcher.stdout.readableEnded).toBe(true);
});

// util-linux's `script` gives a command a real terminal.
describe.skipIf(process.platform !== "linux" || spawnSync("script", ["--version"]).status !== 0)(
  "on a terminal",
  () => {
    function onTerminal(command, env = {}) {
      const child = spawn(
        "script",
        ["--quiet", "--return", "--command", `"$NODE" "$BIN" ${command}`, "/dev/null"],
        { env: { ...process.env, TERM: "xterm", NODE: process.execPath, BIN, ...env } },
      );
      onTestFinished(() => void child.kill());
      const terminal = {
        screen: "",
        press: (key) => child.stdin.write(key),
        done: once(child, "close").then(() => terminal.screen),
      };
      child.stdout.on("data", (data) => {
        terminal.screen += data;
      });
      return terminal;
    }

    it("there is colour, unless NO_COLOR is set; and none in a pipe", async () => {
      stored();
      expect(await onTerminal(`tree ${ID}`).done).toContain(`${ESCAPE}[33m${ID}`);
      expect(await onTerminal(`tree ${ID}`, { NO_COLOR: "1" }).done).not.toContain(ESCAPE);
      expect(text("tree", ID)).not.toContain(ESCAPE);
    });

    it("a first index shows its progress, and a later run does not", async () => {
      for (let number = 1; number <= 120; number++)
        writeInStore(`${number}.jsonl`, sessionText(chain(user(`w${number}`)), { id: sessionIdOf(number) }));
      expect(await onTerminal("search w7").done).toMatch(
        /Indexing sessions: \d+ of 120.*Building the search index: \d+ of 120/s,
      );
      expect(await onTerminal("search w7").done).not.toContain("Building");
    });

    it("replay waits for a key between turns, and q stops it", async () => {
      stored();
      const terminal = onTerminal(`replay ${ID}`);
      const waitsAfter = (word) =>
        vi.waitFor(
          () => expect(terminal.screen).toMatch(new RegExp(`${word}[\\s\\S]*Press any key`)),
          30_000,
        );
      await waitsAfter("m2");
      expect(terminal.screen).not.toContain("m3");
      terminal.press(" ");
      await waitsAfter("m4");
      terminal.press("q");
      expect(await terminal.done).not.toContain("m5");
    });
  },
);

it("runs on the Node that started the tests, which may be 20", () => {
  stored();
  const run = (...args) =>
    spawnSync(process.env.OFFSHOOT_USERS_NODE ?? process.execPath, [BIN, ...args], { encoding: "utf8" });
  expect(run("search", "m3")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("1 hit"),
  });
  expect(run("show", "nope").status).toBe(1);
});
