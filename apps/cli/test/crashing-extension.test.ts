// In a process of its own, since the test runner takes uncaught errors for itself.
import { homedir } from "node:os";
import { join } from "node:path";
import { agentClient } from "@offshoot/rpc/client";
import { SessionManager } from "@offshoot/session-manager";
import { startScriptedModel, writeFile } from "@offshoot/test-kit";
import { expect, it, vi } from "vitest";
import { start } from "./cli.ts";

it("an extension that throws from a timer costs its own turn, and no other session's", async () => {
  const gate = Promise.withResolvers();
  const model = await startScriptedModel([1, 2].map(() => ({ text: "slow", until: gate.promise })));
  writeFile(
    join(homedir(), ".pi/agent/extensions/late.js"),
    `export default (pi) => pi.registerCommand("crash", { handler: async () => void setTimeout(() => { throw new Error("boom"); }) });`,
  );
  const [hurt, other] = [1, 2].map(() => SessionManager.create(homedir()));
  const { url, token } = JSON.parse((await start(["serve", "--port", "0", "--json"]).printed(/\{.*\}/s))[0]);
  const client = (session) => agentClient(session.getSessionId(), { baseUrl: url, token });
  const finish = async (session, act) => {
    for await (const event of client(session).events()) {
      if (event.type === "connected") await act();
      if (event.type === "prompt_done") return event;
    }
  };
  const say = (session, message, more = {}) => client(session).post({ type: "prompt", message, ...more });
  await Promise.all([say(hurt, "go"), say(other, "go")]);
  await vi.waitFor(() => expect(model.requests).toHaveLength(2), 30_000);

  expect(await finish(hurt, () => say(hurt, "/crash", { streamingBehavior: "steer" }))).toMatchObject({
    status: "failed",
    code: "ENGINE_FAILED",
    error: expect.stringMatching(/boom.*late\.js/),
  });
  expect(await finish(other, gate.resolve)).toMatchObject({ status: "done" });
  expect(await finish(hurt, () => say(hurt, "again"))).toMatchObject({ status: "done" });
});
