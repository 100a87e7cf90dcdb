// One turn of the real Claude Code and Codex, through `offshoot run` and alone, on the same history.
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { type AgentBox, openAgentBox, REAL_AGENTS } from "@offshoot/test-kit/agents";
import * as z from "zod";
import { type Cells, milliseconds } from "./figures.ts";
import { median } from "./median.ts";
import { time } from "./time.ts";

const ENTRIES = 1000;
const PROMPT = "$ date +%N > changed";
const OUTPUT = "export const limit = 100;\n".repeat(10);

export async function* measureDrivers(rounds: number): AsyncGenerator<Cells> {
  for (const agent of REAL_AGENTS) {
    using box = await openAgentBox();
    const { offshoot } = box;
    const turn = (file: string): Promise<number> =>
      time(() => offshoot("run", file, "--agent", agent, "--permissions", "allow", "-p", PROMPT));
    const handOff = async (): Promise<string> =>
      z.object({ nativeId: z.string() }).parse(await offshoot("handoff", writeSession(box), "--agent", agent))
        .nativeId;
    const turnAlone = (resume: string): Promise<number> => time(() => box.turn(agent, PROMPT, { resume }));

    // Each round's first turn meets the history for the first time, and its second resumes the agent's own session.
    const samples = ["its first turn on that history", "a later turn"].map((title) => ({
      title,
      alone: [] as number[],
      through: [] as number[],
    }));
    for (let round = 0; round < rounds; round++) {
      const [file, nativeId] = [writeSession(box), await handOff()];
      for (const { alone, through } of samples) {
        alone.push(await turnAlone(nativeId));
        through.push(await turn(file));
      }
    }
    for (const { title, alone, through } of samples)
      yield [
        `${agent}, ${title}`,
        ...[median(alone), median(through), median(through) - median(alone)].map(milliseconds),
      ];
  }
}

/** Turns of a prompt, a tool call, its result and a reply. Returns the file. */
function writeSession({ home, cwd }: AgentBox): string {
  const store = new SessionStore({ home: join(home, ".offshoot"), agentDir: join(home, ".pi", "agent") });
  using session = store.create(cwd);
  const reply = { role: "assistant", provider: "scripted", model: "one", timestamp: 0 } as const;
  for (let turn = 0; turn < ENTRIES / 4; turn++) {
    const call = {
      type: "toolCall",
      id: `call_${turn}`,
      name: "bash",
      arguments: { command: "cat limit.ts" },
    } as const;
    session.appendMessage({
      role: "user",
      content: `Look at the limit, for the ${turn}th time`,
      timestamp: 0,
    });
    session.appendMessage({ ...reply, content: [call], stopReason: "toolUse" });
    session.appendMessage({
      role: "toolResult",
      toolCallId: call.id,
      toolName: "bash",
      content: [{ type: "text", text: OUTPUT }],
      isError: false,
      timestamp: 0,
    });
    session.appendMessage({ ...reply, content: [{ type: "text", text: "It is 100." }], stopReason: "stop" });
  }
  return session.getSessionFile() ?? "";
}
