import type { AgentOptions } from "../support/context.ts";
import { promptOf } from "../support/prompt.ts";
import { clone, forkHere } from "./fork.ts";

interface RootOptions extends AgentOptions {
  fork?: string;
  clone?: string;
  prompt?: string;
  mode?: "rpc";
  session?: string | false;
  port?: number;
}

/** `offshoot` with no command. */
export async function runDefault(options: RootOptions): Promise<void> {
  if (options.mode) await (await import("./serve.ts")).serveRpc(options);
  else if (options.fork !== undefined) await forkAndGoOn(options.fork, options);
  else if (options.clone !== undefined) await clone(options.clone, options);
  else await (await import("./serve.ts")).serveHttp(options);
}

async function forkAndGoOn(reference: string, { prompt, ...options }: RootOptions): Promise<void> {
  const chats = !options.json && process.stdin.isTTY && process.stdout.isTTY;
  // Read first, so that an empty prompt leaves no fork behind.
  const text = prompt === undefined ? undefined : await promptOf(prompt);
  const { file } = await forkHere(reference, options, prompt !== undefined || chats);
  if (text !== undefined) await (await import("./run.ts")).run(file, { ...options, prompt: text });
  else if (chats) await (await import("./chat.ts")).chat(file, options);
}
