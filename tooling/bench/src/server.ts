// `offshoot serve` in a process of its own, driven over loopback.
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { type AgentClient, agentClient } from "@offshoot/rpc/client";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { serveScriptedModel } from "@offshoot/test-kit/scripted-model";
import { SCRATCH, sessionFile } from "./data.ts";
import { type Cells, megabytes, milliseconds } from "./figures.ts";
import { timeBeside } from "./longest-wait.ts";
import { PLACE, whileServing } from "./serve.ts";
import { time } from "./time.ts";

const FORKS = 100;
const STREAMS = 50;
const REPLY = { text: "word ".repeat(400), pace: 20 };

export async function* measureServer(): AsyncGenerator<Cells> {
  // No reply ends until all have begun.
  const allStreaming = Promise.withResolvers<void>();
  const model = await serveScriptedModel(
    PLACE.agentDir,
    Array(STREAMS).fill({ ...REPLY, until: allStreaming.promise }),
  );
  const copy = (entries: number, cwd = SCRATCH): string =>
    SessionManager.forkFrom(sessionFile(entries), cwd, PLACE).getSessionId();
  const [small, large] = [copy(1000), copy(100_000)];
  const fresh = Array.from({ length: STREAMS }, () => new SessionStore(PLACE).create(SCRATCH).getSessionId());

  // The scratch folder is inside this checkout, so a fork there asks git for the commit and the remote.
  for (const [where, id] of Object.entries({
    "in a git repository": small,
    "outside one": copy(1000, tmpdir()),
  })) {
    yield await withServer(async (agent) => {
      const times: number[] = [];
      for (let round = 0; round < FORKS; round++)
        times.push(await time(() => agent(id).post({ cmd: "fork" })));
      const slow = times.sort((a, b) => a - b)[FORKS * 0.95 - 1] ?? 0;
      return [`Fork 1,000 entries, 95th percentile, ${where}`, milliseconds(slow)];
    });
  }

  yield await withServer(async (agent) => {
    await agent(small).post({ type: "clear_queue" });
    const { wait } = await timeBeside(agent(small), () => agent(large).post({ cmd: "fork" }));
    return ["Another client's longest wait while 100,000 entries are forked", milliseconds(wait)];
  });

  yield await withServer(async (agent, pid) => {
    let peak = 0;
    const watching = setInterval(() => {
      if (model.requests.length === STREAMS) allStreaming.resolve();
      peak = Math.max(
        peak,
        Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024,
      );
    }, 200);
    await Promise.all(fresh.map((id) => streamTurn(agent(id)))).finally(() => clearInterval(watching));
    return [`${STREAMS} sessions streaming at once`, megabytes(peak)];
  });
  model.close();
}

function withServer(
  measure: (agent: (id: string) => AgentClient, pid: number) => Promise<Cells>,
): Promise<Cells> {
  return whileServing(({ url, token, pid }) =>
    measure((id) => agentClient(id, { baseUrl: url, token }), pid),
  );
}

async function streamTurn(agent: AgentClient): Promise<void> {
  const events = agent.events();
  await events.next();
  await agent.post({ type: "prompt", message: "go" });
  for await (const { type, status, error } of events) {
    if (type !== "prompt_done") continue;
    if (status === "done") return;
    throw new Error(`A turn ended as ${status}: ${error}`);
  }
}
