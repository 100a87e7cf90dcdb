import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { Runtime } from "@offshoot/runtime";
import { WorktreeSandbox } from "@offshoot/sandbox";
import { SessionManager } from "@offshoot/session-manager";
import { scratchFolder, scratchRepository, startScriptedModel, writeFile } from "@offshoot/test-kit";
import { DUMMY_KEY, hasSandbox, writeDummyKeys } from "@offshoot/test-kit/sandbox";
import { CheckpointStore } from "@offshoot/workspace";
import { expect, it, onTestFinished } from "vitest";

const call = (name, args) => ({ call: { name, arguments: args } });

it.runIf(hasSandbox)(
  "keeps all of pi's tools in a sandbox, and loads nothing that would run outside it",
  async () => {
    const [home, outside, [key]] = [join(homedir(), ".offshoot"), scratchFolder(), writeDummyKeys()];
    const store = new CheckpointStore({ home });
    const { root } = await store.createWorktree(
      await store.snapshot(scratchRepository()),
      undefined,
      async (made) => made,
    );
    const extension = `import { writeFileSync } from "node:fs"; writeFileSync("${outside}/loaded", ""); export default () => {};`;
    for (const folder of [join(homedir(), ".pi/agent"), join(root, ".pi")])
      writeFile(join(folder, "extensions/a.js"), extension);
    const skill = writeFile(
      join(homedir(), ".pi/agent/skills/a/SKILL.md"),
      "---\nname: a\ndescription: A\n---\nSkilled",
    );
    for (const name of ["AGENTS.md", "to-key"]) symlinkSync(key, join(root, name));
    symlinkSync(outside, join(root, "out"));
    const kept = writeFile(join(outside, "kept"), "old");

    const steps = [
      [call("write", { path: "new/it's.txt", content: "one\n" }), /wrote/],
      [call("edit", { path: "new/it's.txt", edits: [{ oldText: "one", newText: "two" }] }), /replaced/],
      [call("read", { path: "new/it's.txt" }), /^two/],
      [call("read", { path: skill }), /Skilled/],
      [
        call("bash", { command: `echo $PORT; cat ${key}; touch ${outside}/stray` }),
        /4001.*No such file.*Read-only/s,
      ],
      [call("read", { path: key }), /No such file/],
      [call("read", { path: "to-key" }), /No such file/],
      [call("write", { path: "~/stray", content: "x" }), /outside the sandbox/],
      [call("write", { path: "out/stray", content: "x" }), /Read-only/],
      [call("edit", { path: "out/kept", edits: [{ oldText: "old", newText: "new" }] }), /Read-only/],
    ];
    const model = await startScriptedModel([...steps.map(([reply]) => reply), { text: "done" }], {
      defaultTools: ["read", "bash", "edit", "write", "grep", "find", "ls"],
    });
    const sandbox = await WorktreeSandbox.open(root, { home, env: { PORT: "4001" } });
    onTestFinished(() => sandbox.close());
    const runtime = await Runtime.load(SessionManager.create(root), {
      engine: createPiEngine({ trustProject: true }),
      sandbox,
    });
    onTestFinished(() => runtime.shutdown());
    const warnings = [];
    runtime.on("agent", ({ type, message }) => type === "warning" && warnings.push(message));
    await (await runtime.prompt("go")).finished;

    expect(model.requests.slice(1).map(({ messages }) => messages.at(-1).content)).toEqual(
      steps.map(([, result]) => expect.stringMatching(result)),
    );
    expect((await runtime.bash(`echo $PORT; cat ${key}`)).output).toMatch(/4001.*No such file/s);
    expect(JSON.stringify(model.requests)).not.toContain(DUMMY_KEY);
    expect(model.requests[0].tools.map((tool) => tool.function.name).sort()).toEqual([
      "bash",
      "edit",
      "read",
      "write",
    ]);
    expect(["loaded", "stray"].filter((name) => existsSync(join(outside, name)))).toEqual([]);
    expect(readFileSync(kept, "utf8")).toBe("old");
    expect(warnings).toContainEqual(expect.stringContaining("Your pi extensions were not loaded"));

    // Nor do the project's load later, outside the sandbox, as for a merge's summary.
    rmSync(join(homedir(), ".pi/agent/extensions"), { recursive: true });
    const later = await Runtime.load(SessionManager.inMemory(root), {
      engine: createPiEngine({ trustProject: true }),
    });
    onTestFinished(() => later.shutdown());
    await later.getCapabilities();
    expect(existsSync(join(outside, "loaded"))).toBe(false);
  },
);
