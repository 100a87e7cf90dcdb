// A restore that deletes thousands of files, through `offshoot serve`, while another client keeps asking.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { agentClient } from "@offshoot/rpc/client";
import { SessionStore } from "@offshoot/session-manager";
import { SCRATCH } from "./data.ts";
import { type Cells, counted, milliseconds } from "./figures.ts";
import { timeBeside } from "./longest-wait.ts";
import { median } from "./median.ts";
import { recordTurn } from "./record-turn.ts";
import { PLACE, whileServing } from "./serve.ts";

const SIZES = [4000, 16_000];

export async function* measureRestore(rounds: number): AsyncGenerator<Cells> {
  for (const files of SIZES) {
    const [cleans, restores, waits]: [number[], number[], number[]] = [[], [], []];
    for (let round = 0; round < rounds; round++) {
      const root = join(SCRATCH, `project-${files}-${round}`);
      mkdirSync(root, { recursive: true });
      execFileSync("git", ["init", "--quiet"], { cwd: root });
      fill(root, files);
      const start = performance.now();
      execFileSync("git", ["clean", "-dfq"], { cwd: root });
      cleans.push(performance.now() - start);

      const { ms, wait } = await restoreOverHttp(root, await takeTurn(root, () => fill(root, files)));
      if (readdirSync(root).join() !== ".git") throw new Error("The restore left files behind.");
      restores.push(ms);
      waits.push(wait);
    }
    yield [
      `${counted(files)} files`,
      milliseconds(median(cleans)),
      milliseconds(median(restores)),
      `${(median(restores) / files).toFixed(2)} ms`,
      `${milliseconds(median(waits))}; at worst ${milliseconds(Math.max(...waits))}`,
    ];
  }
}

function fill(root: string, files: number): void {
  mkdirSync(join(root, "generated"));
  for (let number = 0; number < files; number++)
    writeFileSync(join(root, "generated", `file${number}.ts`), `export const from = "${root} ${number}";\n`);
}

interface Turn {
  sessionId: string;
  entryId: string;
}

async function takeTurn(cwd: string, work: () => void): Promise<Turn> {
  using session = new SessionStore(PLACE).create(cwd);
  const entryId = await recordTurn(session, PLACE, "Generate the files", work);
  return { sessionId: session.getSessionId(), entryId };
}

function restoreOverHttp(cwd: string, { sessionId, entryId }: Turn): Promise<{ ms: number; wait: number }> {
  const otherId = new SessionStore(PLACE).create(cwd).getSessionId();
  return whileServing(async ({ url, token }) => {
    const [own, other] = [
      agentClient(sessionId, { baseUrl: url, token }),
      agentClient(otherId, { baseUrl: url, token }),
    ];
    for (const agent of [own, other]) await agent.post({ type: "clear_queue" });
    return timeBeside(other, () => own.post({ type: "restore", entryId, position: "before" }));
  });
}
