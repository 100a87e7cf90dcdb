// The `sh` examples in docs/ speak of a user's own sessions, so each runs on a project made to fit them.
import { execFile, spawnSync } from "node:child_process";
import { appendFileSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { serve } from "@offshoot/rpc";
import { CheckpointRecorder } from "@offshoot/runtime";
import { SessionManager } from "@offshoot/session-manager";
import {
  assistant,
  claude,
  claudeChain,
  codex,
  git,
  jsonl,
  rollout,
  scratchRepository,
  startScriptedModel,
  user,
  writeFile,
} from "@offshoot/test-kit";
import { expect, it, onTestFinished } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
/** With no terminal, `--yes` is the answer to a question. */
const COMMAND = `offshoot() { case $1 in merge|restore|rewind|undo) set -- "$@" --yes; esac; "$NODE" "$BIN" "$@"; }`;

const examples = globSync("docs/*.md", { cwd: ROOT }).flatMap((page) =>
  [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```sh\n(.*?)^```/gms)].map(([, script]) => [
    page,
    script,
  ]),
);

/** A repository in which a session has had four turns, the last of which broke `npm test`. */
async function projectWith(name) {
  const cwd = scratchRepository();
  git(cwd, "config", "user.name", "Test");
  git(cwd, "config", "user.email", "test@example.com");
  writeFile(join(cwd, "package.json"), '{ "scripts": { "test": "! grep -q 4 src/parser.ts" } }');
  const source = writeFile(join(cwd, "src/parser.ts"), "");
  git(cwd, "add", "src");
  git(cwd, "commit", "--message=Start the parser");
  using session = SessionManager.create(cwd);
  session.appendSessionInfo(name);
  const recorder = new CheckpointRecorder({
    cwd,
    sessionFile: session.getSessionFile(),
    warn: expect.unreachable,
  });
  const append = ({ customType, data }) => session.appendCustomEntry(customType, data);
  for (const turn of [1, 2, 3, 4]) {
    await recorder.start(append);
    session.appendMessage(user(`Turn ${turn}`).message);
    appendFileSync(source, `${turn}\n`.repeat(10));
    session.appendMessage(assistant("Done").message);
    await recorder.end(append);
  }
  writeFile(
    join(cwd, "rollout.jsonl"),
    jsonl(rollout([codex.meta("codex-1"), ...codex.turn("Hello", "Hi")])),
  );
  for (const path of ["other.jsonl", "some-folder/a.jsonl"])
    writeFile(join(cwd, path), jsonl(claudeChain(claude.user("Hello"), claude.line("a", "Hi"))));
  return cwd;
}

it.for(examples)("an example in %s runs", async ([, script], { skip }) => {
  skip(script.startsWith("curl") && spawnSync("curl", ["--version"]).status !== 0, "curl is not installed");
  await startScriptedModel();
  const cwd = await projectWith(script.includes("Rate limiter") ? "Rate limiter" : "Fix the login");
  const server = await serve({ port: 0 });
  onTestFinished(server.close);
  const { stdout } = await promisify(execFile)(
    "bash",
    ["-ec", `${COMMAND}\n${script.replace("http://127.0.0.1:4741", server.url)}`],
    {
      cwd,
      env: {
        ...process.env,
        NODE: process.execPath,
        BIN: join(ROOT, "apps/cli/bin.mjs"),
        no_proxy: "127.0.0.1",
      },
    },
  );
  expect(stdout).toMatch(
    /Turn 4 broke it[\s\S]*Merged into|Took back|Committed 1 file|changed by turn|Forked \S+ into|claude --resume|Changed 1 file|"sessions":\[\{/,
  );
});
