// One turn of the real Claude Code and Codex, through `offshoot run` and alone, on the same history.
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { type AgentBox, openAgentBox, REAL_AGENTS } from "@offshoot/test-kit/agents";
import * as z from "zod";
import { type Cells, milliseconds } from "./figures.ts";
import { median } from "./median.ts";
import { time } from "./repository.ts";

const ENTRIES = 1000;
const PROMPT = "$ date +%N > changed";
const OUTPUT = "export const limit = 100;\n".repeat(10);

export async function* measureDrivers(rounds: number): AsyncGenerator<Cells> {
  for (const agent of REAL_AGENTS) {
    using box = await openAgentBox();
    const offshoot = async (...args: string[]): Promise<unknown> => {
      const { status, stdout, stderr } = await box.run(["offshoot", ...args, "--json"]);
      if (status !== 0) throw new Error(stdout + stderr);
      return JSON.parse(stdout);
    };
    const turn = (file: string): Promise<number> =>
      time(() => offshoot("run", file, "--agent", agent, "--permissions", "allow", "-p", PROMPT));
    const staying = writeSession(box);
    const { nativeId } = z
      .object({ nativeId: z.string() })
      .parse(await offshoot("handoff", staying, "--agent", agent));
    const turnAlone = (): Promise<number> => time(() => box.turn(agent, PROMPT, { resume: nativeId }));
    await turn(staying);
    await turnAlone();

    const [alone, stayed, arrived]: [number[], number[], number[]] = [[], [], []];
    for (let round = 0; round < rounds; round++) {
      alone.push(await turnAlone());
      stayed.push(await turn(staying));
      arrived.push(await turn(writeSession(box)));
    }
    for (const [title, times] of [
      ["its own last turn", stayed],
      ["a turn of pi's", arrived],
    ] as const)
      yield [
        `${agent}, after ${title}`,
        ...[median(alone), median(times), median(times) - median(alone)].map(milliseconds),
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
