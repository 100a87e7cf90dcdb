import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { Hooks } from "@offshoot/hooks";
import { isFollowing, SessionStore, setFollowing } from "@offshoot/session-manager";
import { scratchFolder, whileReadOnly, writeFile } from "@offshoot/test-kit";
import * as fc from "fast-check";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { inHome } from "./support.ts";

const settings = () => inHome(".claude/settings.json");
const read = (path = settings()) => readFileSync(path, "utf8");
const OWN = { hooks: [{ type: "command", command: "say done" }] };
const stateOf = (agent, hooks = new Hooks()) => hooks.status(agent).agents[0];

// So that no agent of this machine's is found.
beforeEach(() => void vi.stubEnv("PATH", scratchFolder()));

describe("install and remove", () => {
  it.each([
    ["an empty file", ""],
    ["an empty object", "{ }"],
    ["one line", '{"model":"opus","big":12345678901234567890,"e":"\\u00e9"}'],
    ["empty lists", '{\n  "hooks": {\n    "Stop": [\n    ],\n    "Other": []\n  }\n}\n'],
    ["no hooks yet", '{\n    "hooks": {  },\n    "z": [1,2]\n}'],
    [
      "tabs, CRLF and a mark",
      `\uFEFF${JSON.stringify({ hooks: { Stop: [OWN] } }, null, "\t").replaceAll("\n", "\r\n")}`,
    ],
  ])("can be repeated, and leave %s as it was", (_, text) => {
    writeFile(settings(), text);
    expect(new Hooks().install().agents[0]).toMatchObject({ agent: "claude", state: "ready" });
    const installed = read();
    expect(JSON.parse(installed.trim()).hooks.Stop.at(-1).hooks[0].command).toContain("offshoot-hook");
    new Hooks().install();
    expect(read()).toBe(installed);
    new Hooks().remove();
    expect(read()).toBe(text);
  });

  it("keep any settings and hooks, in any layout", () => {
    const hooks = fc.dictionary(
      fc.constantFrom("Stop", "PreToolUse", "Other"),
      fc.array(fc.constant(OWN), { maxLength: 2 }),
    );
    const values = fc.record(
      { a: fc.jsonValue({ maxDepth: 2 }), hooks, z: fc.string() },
      { requiredKeys: [] },
    );
    const check = (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      writeFile(settings(), text);
      new Hooks().install("claude");
      const { hooks: after, ...rest } = JSON.parse(read());
      const { hooks: before = {}, ...others } = JSON.parse(text);
      expect(rest).toEqual(others);
      for (const [event, groups] of Object.entries(before))
        expect(after[event].slice(0, groups.length)).toEqual(groups);
      new Hooks().remove("claude");
      expect(read()).toBe(text);
    };
    fc.assert(fc.property(values, fc.constantFrom(0, 2, 4, "\t"), check), { numRuns: 12 });
  });

  it("lay out what they add as the file is, and keep what the user has changed in between", () => {
    const laidOut = (value) => `${JSON.stringify(value, null, 4)}\n`;
    writeFile(settings(), laidOut({ model: "opus" }));
    new Hooks().install();
    const edited = JSON.parse(read());
    expect(read()).toBe(laidOut(edited));
    edited.hooks.Stop.push(OWN);
    edited.hooks.UserPromptSubmit[0].hooks.push(...OWN.hooks);
    writeFile(settings(), laidOut({ ...edited, theme: "dark" }));
    new Hooks().remove();
    expect(read()).toBe(
      laidOut({ model: "opus", hooks: { UserPromptSubmit: [OWN], Stop: [OWN] }, theme: "dark" }),
    );
  });

  it("write through a link into dotfiles, with the file's mode", () => {
    const real = writeFile(inHome("dotfiles/claude.json"), "{}\n");
    chmodSync(real, 0o640);
    mkdirSync(inHome(".claude"));
    symlinkSync("../dotfiles/claude.json", settings());
    new Hooks().install();
    expect(read(real)).toContain("offshoot-hook");
    new Hooks().remove();
    expect({
      isLink: lstatSync(settings()).isSymbolicLink(),
      mode: statSync(real).mode & 0o777,
      text: read(real),
    }).toEqual({
      isLink: true,
      mode: 0o640,
      text: "{}\n",
    });
  });

  it("act on the agents that are found, or on one that is named, and take away the files and folders that they made", () => {
    expect(() => new Hooks().install()).toThrow(expect.objectContaining({ code: "NOT_FOUND" }));
    writeFile(`${process.env.PATH}/codex`, "");
    const { agents, following } = new Hooks().install();
    expect({ states: agents.map(({ state }) => state), following }).toEqual({
      states: ["absent", "untrusted"],
      following: true,
    });

    vi.stubEnv("CLAUDE_CONFIG_DIR", inHome("work/claude"));
    new Hooks().install("claude");
    expect(read(inHome("work/claude/settings.json"))).toContain("offshoot-hook");
    expect(new Hooks().remove("codex").following).toBe(true);
    expect(new Hooks().remove().following).toBe(false);
    expect([".codex", ".claude", "work"].filter((name) => existsSync(inHome(name)))).toEqual([]);
  });

  it("leave following on if the user had turned it on", () => {
    setFollowing(new SessionStore(), true);
    new Hooks().install("codex");
    new Hooks().remove();
    expect(isFollowing(new SessionStore())).toBe(true);
  });

  it("replace the hooks of another Offshoot home", () => {
    new Hooks({ store: { home: inHome("old") } }).install("claude");
    expect(stateOf("claude").state).toBe("broken");
    new Hooks().install();
    expect(JSON.parse(read()).hooks.Stop).toEqual([
      { hooks: [expect.objectContaining({ command: expect.stringContaining(".offshoot") })] },
    ]);
  });

  it.each([
    '{"a": 1,}',
    "// mine\n{}",
    "[]",
    '{"hooks": []}',
    '{"hooks": {"Stop": null}}',
    '{"hooks": {}, "hooks": {}}',
    "\xff",
  ])("leave %j alone, say so, and still serve the other agents", (text) => {
    writeFile(settings(), Buffer.from(text, "latin1"));
    mkdirSync(inHome(".codex"));
    expect(() => new Hooks().install()).toThrow(
      /settings\.json was left alone.*The hooks for Codex were installed/s,
    );
    expect(readFileSync(settings(), "latin1")).toBe(text);
  });

  it("do not get around a file that is read-only", () => {
    writeFile(settings(), "{}");
    vi.stubEnv("PATH", "/usr/sbin:/usr/bin:/bin");
    whileReadOnly(settings(), () =>
      expect(() => new Hooks().install("claude")).toThrow(
        expect.objectContaining({ code: "PERMISSION_DENIED" }),
      ),
    );
    expect({ text: read(), ...stateOf("claude") }).toMatchObject({ text: "{}", state: "off" });
  });
});

describe("status", () => {
  it("notices that Offshoot has moved, which a new install mends without touching the agent's file", () => {
    const program = writeFile(inHome("old/agent-hook.js"), "");
    new Hooks({ program }).install("claude");
    const text = read();
    rmSync(program);
    expect(stateOf("claude")).toMatchObject({ state: "broken", advice: expect.stringContaining(program) });
    expect(new Hooks().install().agents[0].state).toBe("ready");
    expect(read()).toBe(text);
  });

  it("notices a turn in which they did not run, and the settings that turn them off", () => {
    new Hooks().install("claude");
    const reply = (time) =>
      writeFile(
        inHome(".claude/projects/p/s.jsonl"),
        JSON.stringify({ timestamp: new Date(time), message: { role: "assistant" } }),
      );
    reply(Date.now() - 60_000);
    expect(stateOf("claude").state).toBe("ready");
    reply(Date.now() + 1);
    expect(stateOf("claude").state).toBe("silent");

    writeFile(settings(), JSON.stringify({ ...JSON.parse(read()), disableAllHooks: true }));
    expect(stateOf("claude")).toMatchObject({
      state: "disabled",
      advice: expect.stringContaining("disableAllHooks"),
    });
    new Hooks().install("codex");
    writeFile(inHome(".codex/config.toml"), "[features]\nhooks = false\n");
    expect(stateOf("codex").state).toBe("disabled");
  });
});
