// Has release 0.2.0 write `fixtures/store-3.tar.gz`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { fork, offshoot, PROJECT, ROOT, shell, start, writeStore } from "./write-store.ts";

const FILES = ["main", "rewound", "merged", "freed", "raced", "hooked"];
const IN_HOME = ["checkpoints", "journals", "races", "sharing", "trash", "turns", "worktrees"];
const PARTS = [
  "agent/sessions",
  ...IN_HOME.map((name) => `home/${name}`),
  "project",
  "remote.git",
  "claude.jsonl",
];
const raceSchema = z.object({ id: z.string(), winner: z.string() });

/** One turn as Claude Code would tell its hooks of it, and write it down. */
async function recordHookedTurn(): Promise<void> {
  await offshoot("hooks", "install", "--agent", "claude");
  const { hooks } = JSON.parse(readFileSync(join(ROOT, "user/.claude/settings.json"), "utf8"));
  const [sessionId, promptId, cwd] = ["hooked", "first", PROJECT];
  const transcript = join(ROOT, "claude.jsonl");
  const hook = (event: string): void => {
    const fields = { session_id: sessionId, prompt_id: promptId, transcript_path: transcript, cwd };
    const input = JSON.stringify({ hook_event_name: event, ...fields });
    shell(`export CLAUDE_PID=${process.pid}; ${hooks[event][0].hooks[0].command}`, input);
  };

  hook("UserPromptSubmit");
  shell("echo new > hooked");
  const common = { sessionId, cwd, timestamp: new Date().toISOString() };
  const reply = { role: "assistant", content: [{ type: "text", text: "Done" }], stop_reason: "end_turn" };
  const records = [
    { type: "user", uuid: "a", parentUuid: null, promptId, message: { role: "user", content: "Hooked" } },
    { type: "assistant", uuid: "b", parentUuid: "a", message: reply },
  ];
  writeFileSync(
    transcript,
    records.map((record) => `${JSON.stringify({ ...record, ...common })}\n`).join(""),
  );
  hook("Stop");
  await offshoot("import", transcript);
}

await writeStore(FILES, PARTS, async () => {
  await start("Main", "echo new > main");
  await fork("Freed", "echo new > freed", "--worktree");
  await offshoot("gc", "--worktrees", "--force");

  await start("Rewound", "true");
  await offshoot("run", "Rewound", "-p", "echo new > rewound");
  await offshoot("rewind", "Rewound", "--before", "@2", "--yes");

  await fork("Merged", "echo new > merged", "--worktree");
  await offshoot("merge", "Merged", "--yes", "--summary", "The files are better");

  const tries = ["-p", "echo good > raced", "-p", "echo bad > raced", "--check", "grep good raced"];
  const { id, winner } = raceSchema.parse(JSON.parse(await offshoot("race", "Main", ...tries, "--json")));
  await offshoot("rename", winner, "Winner");
  await offshoot("races", id, "--keep", winner, "--yes");

  shell(`git init -q --bare --template= ../remote.git
    git remote add origin ${ROOT}/remote.git && git push -q origin main`);
  await offshoot("push", "Main", "--yes");
  // What came before is packed, and the last turn's checkpoints are not.
  await offshoot("gc");
  await recordHookedTurn();
});
