import { existsSync } from "node:fs";
import { join } from "node:path";
import { acpDriver } from "@offshoot/drivers";
import { findForeignStores, importAll } from "@offshoot/interop";
import { CONFORMANCE_CHECKS } from "@offshoot/runtime/conformance";
import { turnNoteOf } from "@offshoot/session-format";
import { SessionManager } from "@offshoot/session-manager";
import { writeFile } from "@offshoot/test-kit";
import { acpProgramPath, hasAcpAgent, openAgentBox } from "@offshoot/test-kit/agents";
import { describe, expect, it } from "vitest";
import { lastHeard, load, processesOf, subjectIn } from "./support.ts";

function adapterIn(box) {
  writeFile(
    join(box.home, ".claude/settings.json"),
    JSON.stringify({ permissions: { defaultMode: "default" } }),
  );
  const { command, args, env } = box.program("node");
  return acpDriver({
    name: "adapter",
    command,
    args: [...args, acpProgramPath],
    env: { ...env, CLAUDE_CODE_EXECUTABLE: box.pathOf("claude") },
  });
}

describe.runIf(hasAcpAgent)("a real ACP agent", () => {
  for (const { name, run } of CONFORMANCE_CHECKS)
    it(name, async () => {
      using box = await openAgentBox();
      await run(subjectIn(box, adapterIn(box)));
      expect(box.model.rejected).toEqual([]);
    });

  it("asks for permission, resumes its own session, is stored once, and gets a digest once that has moved on", async () => {
    using box = await openAgentBox();
    const driver = adapterIn(box);
    const imported = async () => (await importAll()).imported;
    const models = await driver.listModels(box.cwd);
    expect(models[0]).toMatchObject({ provider: "adapter", modelId: "default", input: ["text", "image"] });
    expect(models.map(({ modelId }) => modelId)).toContain("sonnet");

    let { runtime, say, warnings } = await load(box, [driver]);
    const reload = async () => {
      await runtime.shutdown();
      expect(processesOf(runtime.session.getSessionId())).toEqual([]);
      const session = SessionManager.open(runtime.session.getSessionFile());
      ({ runtime, say, warnings } = await load(box, [driver], { session }));
    };
    const lastReply = () =>
      runtime.session.getEntries().findLast(({ message }) => message?.role === "assistant");

    expect((await say("$ touch no", { permissions: "deny" })).refused).toEqual(["run a command: touch no"]);
    const usualModel = box.model.requests.at(-1).model;
    await say("Plain");
    const usualCost = lastReply().message.usage.cost.total;
    expect(usualCost).toBeGreaterThan(0);
    await runtime.setModel("sonnet");
    await say("$ touch yes");
    expect(box.model.requests.at(-1).model).toContain("sonnet");
    expect(["no", "yes"].filter((name) => existsSync(join(box.cwd, name)))).toEqual(["yes"]);
    expect(await imported()).toEqual([]);
    const { id } = turnNoteOf(lastReply()).bookmark.data;

    await reload();
    await runtime.setModel("default");
    await say("Resumed");
    expect(box.model.requests.at(-1).model).toBe(usualModel);
    expect(lastHeard(box)).toContain("touch yes");
    expect(turnNoteOf(lastReply()).bookmark.data.id).toBe(id);
    expect(lastReply().message.usage).toMatchObject({
      input: 10,
      output: 5,
      cost: { total: expect.closeTo(usualCost, 8) },
    });
    expect(warnings).toEqual([]);

    await reload();
    expect(findForeignStores().flatMap(({ files }) => files)).toHaveLength(1);
    expect(await imported()).toEqual([]);
    await box.turn("claude", "By hand", { resume: id });
    expect(await imported()).toHaveLength(1);
    await say("Afterwards");
    expect(lastHeard(box)).toMatch(
      /<earlier-conversation>.*Tool call: Bash \{"command":"touch yes".*Resumed.*Afterwards/s,
    );
    expect(lastHeard(box)).not.toContain("By hand");
    expect(warnings).toEqual([expect.stringContaining("a digest of 4 turns")]);
    expect(box.model.rejected).toEqual([]);
  });
});
