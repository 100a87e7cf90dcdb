import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { SessionRegistry } from "@offshoot/rpc";
import { SessionStore } from "@offshoot/session-manager";
import { growFamily } from "../demo/family.ts";
import { startDemoModel } from "../demo/model.ts";
import { growNews } from "../demo/news.ts";
import { writeProject } from "../demo/project.ts";
import { growRegression } from "../demo/regression.ts";
import type { GlobalOptions } from "../support/context.ts";
import { ownCommand } from "../support/own-command.ts";
import { stopSignal } from "../support/signals.ts";
import { printNotes } from "../terminal/output.ts";
import { shellWord } from "../terminal/safe-text.ts";
import { serveUntil } from "./serve.ts";

const READING_PACE_MS = 25;
const NOTICE =
  "Demo: the model is scripted and its costs are made up. All of this is deleted when the demo stops.";

export async function demo(options: GlobalOptions & { port?: number }): Promise<void> {
  const stopping = stopSignal();
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "offshoot-demo-")));
  process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const [project, agentDir] = [join(scratch, "weather-api"), join(scratch, "agent")];
  const [sessionDir, home] = [join(scratch, "sessions"), join(scratch, "home")];
  // pi finds some of its folders by these alone, and so would an `offshoot` run from the demo's shell.
  Object.assign(process.env, {
    PI_CODING_AGENT_DIR: agentDir,
    PI_CODING_AGENT_SESSION_DIR: sessionDir,
    OFFSHOOT_HOME: home,
    CLAUDE_CONFIG_DIR: join(scratch, "claude"),
    CODEX_HOME: join(scratch, "codex"),
    PI_OFFLINE: "1",
    // The scripted model is on loopback, where the user's proxy could not reach it.
    no_proxy: [process.env.no_proxy ?? process.env.NO_PROXY ?? [], "127.0.0.1"].flat().join(","),
  });

  printNotes([`Setting up a scratch project and its sessions in ${scratch}`]);
  const broken = join(scratch, "tide-api");
  writeProject(project);
  writeProject(broken, "tokenBucket");
  const model = await startDemoModel(agentDir, [project, broken]);
  try {
    const store = new SessionStore({ cwd: project });
    const engine = createPiEngine();
    await Promise.all([growFamily(store, engine, project), growRegression(store, engine, broken)]);
    const registry = new SessionRegistry();
    await growNews(store, engine, project, registry);
    model.pace = READING_PACE_MS;
    const command = `OFFSHOOT_HOME=${shellWord(home)} ${ownCommand({ sessionDir })}`;
    await serveUntil(
      stopping,
      { store, engine, registry, port: options.port ?? 0, notice: NOTICE, command },
      options,
    );
  } finally {
    model.close();
  }
}
