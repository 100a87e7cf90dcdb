// The program that an agent's hooks run: `agent-hook AGENT HOME`, with the event on standard input.
// It prints nothing and always succeeds. It also starts itself, with a job, for what outlasts a hook.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { text } from "node:stream/consumers";
import { bestEffort } from "@offshoot/disk";
import { type JournalAgent, readSettings } from "@offshoot/session-files/internal";
import * as z from "zod";
import { noteFired, noteTrouble } from "./activity.ts";
import { parseHookEvent } from "./run/hook-event.ts";
import { HookedSession } from "./run/hooked-session.ts";
import { SessionCheckpoints } from "./run/session-checkpoints.ts";
import { watch } from "./run/watch.ts";

async function handleInput(agent: JournalAgent, home: string): Promise<void> {
  const event = parseHookEvent(agent, await text(process.stdin));
  noteFired(home, agent);
  // Settings that cannot be read fail the checkpoint too, which then says why.
  if (!event || bestEffort(() => readSettings(home).checkpoints) === false) return;
  await HookedSession.use({ home, agent, sessionId: event.sessionId }, (session) => session.handle(event));
}

async function main([agent, home, job, sessionId = "", cwd = ""]: string[]): Promise<void> {
  if ((agent !== "claude" && agent !== "codex") || !home) return;
  const children: ChildProcess[] = [];
  subscribe("child_process", (message) => children.push(Object(message).process));
  const key = { agent, home, sessionId } as const;
  try {
    if (job === "watch") await watch(key);
    else if (job === "warm") await new SessionCheckpoints(key).warm(cwd);
    else await handleInput(agent, home);
  } catch (error) {
    noteTrouble(home, agent, error instanceof Error ? error.message : String(error));
  }
  // A checkpoint that ran out of time leaves git at work, in an index that is about to be unlocked.
  for (const child of children) if (child.spawnfile !== process.execPath) child.kill();
  process.exit(0);
}

// Each schema is used once or twice, which does not repay compiling it.
z.config({ jitless: true });
void main(process.argv.slice(2));
