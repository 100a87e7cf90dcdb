// An ACP agent that does as it is told: by its traits, which are its argument, and by the steps in each prompt.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { Readable, Writable } from "node:stream";
import { agent, ndJsonStream, RequestError } from "@agentclientprotocol/sdk/unstable";

const { log, greeting, isSignedOut, loading } = JSON.parse(process.argv[2]);
const note = (method, params) => appendFileSync(log, `${JSON.stringify({ method, ...params })}\n`);
const chosen = { model: "small", effort: "low" };
let cancel = () => undefined;

const values = (...names) => names.map((value) => ({ value, name: value.toUpperCase() }));
const select = (id, category, options) => ({
  id,
  name: id,
  category,
  type: "select",
  currentValue: chosen[id],
  options,
});
const configOptions = () => [
  { id: "fast", name: "Fast", type: "boolean", currentValue: false },
  select("model", "model", [{ group: "all", name: "All", options: values("small", "large") }]),
  select("effort", "thought_level", chosen.model === "large" ? values("low", "high") : values("low")),
];
const words = (text) => ({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });

async function load({ params: { sessionId }, client }) {
  if (loading === "fails") throw RequestError.sessionNotFound(sessionId);
  if (loading === "crashes") process.exit(1);
  await client.notify("session/update", { sessionId, update: words("REPLAYED") });
  return { configOptions: configOptions() };
}

async function prompt({ params: { sessionId, prompt: blocks }, client }) {
  const cancelled = new Promise((resolve) => {
    cancel = resolve;
  });
  const script = blocks.map(({ text }) => text).findLast((text) => text?.startsWith("[{"));
  for (const step of script ? JSON.parse(script) : [{ say: "ok" }]) {
    const update = step.say ? words(step.say) : step.update;
    if (update) await client.notify("session/update", { sessionId: step.sessionId ?? sessionId, update });
    if (step.ask)
      note(
        "answer",
        (await client.request("session/request_permission", { sessionId, ...step.ask })).outcome,
      );
    if (step.daemon) spawn("sleep", ["600"], { detached: true, stdio: "ignore" }).unref();
    if (step.crash) await new Promise(() => process.stderr.write(step.crash, () => process.exit(3)));
    if (step.fail) throw new RequestError(step.fail.code, step.fail.message, step.fail.data);
    if (step.untilCancelled) return cancelled.then(() => ({ stopReason: "cancelled" }));
    if (step.end) return step.end;
  }
  return { stopReason: "end_turn" };
}

const handlers = {
  initialize: () => ({ protocolVersion: 1, ...greeting }),
  "session/new": () => {
    if (isSignedOut) throw RequestError.authRequired();
    return { sessionId: randomUUID(), configOptions: configOptions() };
  },
  "session/set_config_option": ({ params: { configId, value } }) => {
    chosen[configId] = value;
    return { configOptions: configOptions() };
  },
  "session/load": load,
  "session/resume": load,
  "session/prompt": prompt,
  "session/close": () => ({}),
  "session/delete": () => ({}),
};

const app = agent().onNotification("session/cancel", () => cancel());
for (const [method, handle] of Object.entries(handlers))
  app.onRequest(method, (context) => {
    note(method, { ...context.params, chosen });
    return handle(context);
  });
console.log("A wrapper's own line, which is not JSON.");
app.connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
