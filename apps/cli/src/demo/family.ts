import { type Engine, forkWithFiles, type PromptOptions, Runtime } from "@offshoot/runtime";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import { LIMITER } from "./project.ts";

/** Plays a family of sessions through the real agent, so that every diff and every output in it is real. */
export async function growFamily(store: SessionStore, engine: Engine, project: string): Promise<void> {
  const runtimes: Runtime[] = [];
  const load = async (session: string | SessionManager): Promise<Runtime> => {
    const runtime = await Runtime.load(session, { engine, store: store.options });
    runtimes.push(runtime);
    return runtime;
  };
  const fork = async ({ session }: Runtime, entryId: string, name?: string): Promise<Runtime> =>
    load(
      (await forkWithFiles(session, { entryId, position: "at", name, worktree: true, store: store.options }))
        .file,
    );
  /** Returns the turn's last entry. */
  const ask = async (runtime: Runtime, prompt: string, options?: PromptOptions): Promise<string> => {
    const { leafId, error } = await (await runtime.prompt(prompt, options)).finished;
    if (error) throw error;
    return leafId ?? "";
  };

  try {
    const main = await load(store.create(project));
    await main.setName("Rate-limit the API");
    const survey = await ask(main, "Where would a rate limit go in this API?");
    await ask(main, "Count requests per minute");
    await ask(main, "Why does that check fail?");

    const sliding = await fork(main, survey, "Sliding window");
    const log = await ask(sliding, "Use a sliding window, so that bursts cannot happen");
    await ask(sliding, "How much memory would 100,000 clients take?");
    await ask(await fork(sliding, log), "Approximate it with two counters", { model: "demo/scripted-small" });

    await main.files.restore({ entryId: survey, position: "at" });
    const bucket = await ask(main, "Use a token bucket here", {
      from: { entryId: survey, position: "at" },
      selections: [{ path: LIMITER, startLine: 4, endLine: 7 }],
    });
    await main.setLabel(bucket, "checks pass");
    await ask(await fork(main, bucket, "Shared between servers"), "Could Redis hold the buckets?");

    const replay = store.open(main.session.clone().file);
    replay.appendSessionInfo("Replay: the first attempts");
    replay.close();
    await ask(main, "Send a Retry-After header with each 429");
  } finally {
    await Promise.all(runtimes.map((runtime) => runtime.shutdown()));
  }
}
