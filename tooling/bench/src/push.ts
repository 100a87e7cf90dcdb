// One more turn to a bare remote on the same disk, beside a `git push` of the same change and the same text.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { Sharing } from "@offshoot/sharing";
import { SCRATCH } from "./data.ts";
import { type Cells, milliseconds } from "./figures.ts";
import { median } from "./median.ts";
import { recordTurn } from "./record-turn.ts";
import { changeFiles, git, makeRepository, ROOT } from "./repository.ts";
import { CLI } from "./serve.ts";
import { time } from "./time.ts";

const LENGTHS = [10, 100];

export async function* measurePush(rounds: number): AsyncGenerator<Cells> {
  await makeRepository();
  const [home, remote] = [join(SCRATCH, "user"), join(SCRATCH, "remote.git")];
  mkdirSync(home);
  git("clone", "--bare", ROOT, remote);
  git("--git-dir", remote, "config", "receive.autogc", "false");
  // Plain git gets a remote of its own, so that neither finds the other's objects there.
  const plain = join(SCRATCH, "plain.git");
  git("clone", "--bare", ROOT, plain);
  git("--git-dir", plain, "config", "receive.autogc", "false");
  git("remote", "add", "origin", remote);

  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
  const offshoot = (...args: string[]): string =>
    execFileSync(process.execPath, [CLI, ...args], { cwd: ROOT, env, encoding: "utf8", stdio: "pipe" });
  const store = new SessionStore({ home: join(home, ".offshoot"), agentDir: join(home, ".pi", "agent") });
  const session = store.create(ROOT);
  let turns = 0;
  const turn = async (): Promise<void> => {
    const text = Array.from(
      { length: 100 },
      (_, line) => `Line ${line} is now ${Math.sin(turns * line)}.\n`,
    ).join("");
    await recordTurn(session, store.options, `Change ten more files, for the ${++turns}th time`, () => {
      changeFiles(turns);
      appendFileSync(join(ROOT, "log.txt"), text);
      session.appendMessage({
        role: "assistant",
        content: [{ type: "text", text }],
        provider: "bench",
        model: "bench",
      });
    });
    session.close();
  };
  const push = (): void => {
    const { pushed } = JSON.parse(offshoot("push", session.getSessionId(), "--yes", "--json"));
    if (pushed.length !== 1) throw new Error("Nothing was pushed.");
  };
  // On no local branch, so that the session's files stay uncommitted, as they usually are.
  let tip = String(git("rev-parse", "HEAD")).trim();
  const commit = (): void => {
    git("add", "--all");
    tip = String(git("commit-tree", "-p", tip, "-m", "More", String(git("write-tree")).trim())).trim();
  };
  const pushPlain = (): unknown => git("push", plain, `${tip}:refs/heads/work`);

  for (const length of LENGTHS) {
    while (turns < length) await turn();
    push();
    commit();
    pushPlain();
    const [ours, warm, gits, starts]: [number[], number[], number[], number[]] = [[], [], [], []];
    const pushWarm = (): Promise<unknown> => new Sharing({ store }).push(session);
    for (let round = 0; round < rounds; round++) {
      for (const [times, work] of [
        [ours, push],
        [warm, pushWarm],
      ] as const) {
        await turn();
        commit();
        gits.push(await time(pushPlain));
        times.push(await time(work));
      }
      // A command that loads the operations and finds the project, and then has nothing to do.
      starts.push(await time(() => offshoot("log", "--json")));
    }
    const [ofGit, start] = [median(gits), median(starts)];
    const cells = [median(ours), ofGit, start, 2 * ofGit + start, median(warm)];
    yield [`After ${length} turns`, ...cells.map(milliseconds)];
  }
}
