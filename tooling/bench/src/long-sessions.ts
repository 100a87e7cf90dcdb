// A server with one long session: its first prompt on a long history, and its cost over many turns.
import { readFileSync } from "node:fs";
import { agentClient } from "@offshoot/rpc/client";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { runsPrompts, serveScriptedModel } from "@offshoot/test-kit/scripted-model";
import { sessionFile } from "./data.ts";
import { makeSmallProject } from "./experiments.ts";
import { type Cells, counted, megabytes, milliseconds, times } from "./figures.ts";
import { timeBeside } from "./longest-wait.ts";
import { PLACE, whileServing } from "./serve.ts";
import { time } from "./time.ts";

const ENTRIES = 100_000;
const TURNS = 500;
const COMPARED_TURNS = 50;
const MS_PER_TICK = 10;

export async function* measureLongSessions(): AsyncGenerator<Cells> {
  const project = makeSmallProject();
  const model = await serveScriptedModel(PLACE.agentDir, [], {}, (request) => {
    // Only the server's memory is of interest, but this process would run out.
    model.requests.length = 0;
    return runsPrompts(request);
  });
  try {
    yield* await firstPrompt(project);
    yield* await manyTurns(project);
  } finally {
    model.close();
  }
}

function firstPrompt(project: string): Promise<Cells[]> {
  const longId = SessionManager.forkFrom(sessionFile(ENTRIES), project, PLACE).getSessionId();
  const otherId = new SessionStore(PLACE).create(project).getSessionId();
  return whileServing(async ({ url, token }) => {
    const options = { baseUrl: url, token };
    const [long, other] = [agentClient(longId, options), agentClient(otherId, options)];
    // A server loads pi once, for its first prompt on any session.
    const loading = await time(() => other.promptAndWait("true"));
    const { ms: accepted, wait } = await timeBeside(other, () =>
      long.post({ type: "prompt", message: "true" }),
    );
    return [
      ["A server's first turn, on an empty session, which loads pi", milliseconds(loading)],
      [`Then, until the first prompt on ${counted(ENTRIES)} entries is accepted`, milliseconds(accepted)],
      ["Another client's longest wait meanwhile", milliseconds(wait)],
    ];
  });
}

function manyTurns(project: string): Promise<Cells[]> {
  const id = new SessionStore(PLACE).create(project).getSessionId();
  return whileServing(async ({ url, token, pid }) => {
    const agent = agentClient(id, { baseUrl: url, token });
    await agent.promptAndWait("true");
    const samples = [usageOf(pid)];
    for (let turn = 1; turn <= TURNS; turn++) {
      await agent.promptAndWait(`echo ${turn} >> turns.txt`);
      if (turn % COMPARED_TURNS === 0) samples.push(usageOf(pid));
    }
    const cpuUpTo = (place: number): number =>
      ((samples.at(place)?.cpuMs ?? 0) - (samples.at(place - 1)?.cpuMs ?? 0)) / COMPARED_TURNS;
    const [early, late] = [cpuUpTo(1), cpuUpTo(-1)];
    return [
      ["Memory after one turn", megabytes(samples[0]?.peak ?? 0)],
      [`Its peak over ${TURNS} more`, megabytes(samples.at(-1)?.peak ?? 0)],
      [`Processor time for each of the first ${COMPARED_TURNS} turns`, milliseconds(early)],
      [`For each of the last ${COMPARED_TURNS}`, `${milliseconds(late)}, ${times(late / early)}`],
    ];
  });
}

/** Of the process itself, without git's. Linux only. */
function usageOf(pid: number): { cpuMs: number; peak: number } {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ").slice(11) ?? [];
  const [, peak] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8")) ?? [];
  return { cpuMs: (Number(user) + Number(system)) * MS_PER_TICK, peak: Number(peak) / 1024 };
}
