import { chatInPi, findExtension } from "@offshoot/engine-pi";
import { SessionFiles } from "@offshoot/session-files";
import { OffshootError } from "@offshoot/session-format";
import { type AgentOptions, modelOf, openSession, openStore } from "../support/context.ts";
import { warnOfFilesAhead } from "../support/files-ahead.ts";
import { EXTENSION_MODULE } from "../support/hook-sources.ts";
import { agentFor } from "../support/turn-agent.ts";
import { warn } from "../terminal/output.ts";

export async function chat(reference: string | undefined, options: AgentOptions): Promise<void> {
  if (options.json || !process.stdin.isTTY || !process.stdout.isTTY) {
    throw new OffshootError(
      "INVALID_ARGUMENT",
      "chat needs a terminal. In a script, use `offshoot run` or `offshoot --mode rpc`.",
    );
  }
  const store = openStore(options);
  const session = reference === undefined ? store.create(".") : openSession(reference, options);
  for (const warning of (await new SessionFiles(session, store.options).bringBack()) ?? []) warn(warning);
  await warnOfFilesAhead(session, {}, options);
  const model = modelOf(options);
  const { sessionDir } = store.options;
  try {
    const agent = agentFor(session, options);
    if (agent !== "pi")
      return await (await import("./driver-chat.ts")).chatWithDriver(session, agent, options);
    process.exitCode = await chatInPi(
      session,
      [
        ...(model ? ["--model", model] : []),
        ...(options.thinking ? ["--thinking", options.thinking] : []),
        ...(sessionDir ? ["--session-dir", sessionDir] : []),
        ...(findExtension().installed ? [] : ["--extension", EXTENSION_MODULE]),
        ...(options.trust ? ["--approve"] : []),
      ],
      store.options,
    );
  } finally {
    if (reference === undefined) session.deleteIfEmpty();
  }
}
