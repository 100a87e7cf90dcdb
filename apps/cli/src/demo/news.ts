import type { SessionRegistry } from "@offshoot/rpc";
import { type Engine, Runtime } from "@offshoot/runtime";
import type { SessionStore } from "@offshoot/session-manager";

/** A turn that failed and a question that waits, for the inbox; and last, so that it is listed first, the tour. */
export async function growNews(
  store: SessionStore,
  engine: Engine,
  project: string,
  registry: SessionRegistry,
): Promise<void> {
  const start = async (name: string): Promise<Runtime> => {
    const runtime = await Runtime.load(store.create(project), {
      engine,
      store: store.options,
      dialogs: true,
    });
    await runtime.setName(name);
    return runtime;
  };
  const play = async (name: string, prompt: string): Promise<void> => {
    const runtime = await start(name);
    await (await runtime.prompt(prompt)).finished;
    await runtime.shutdown();
  };

  await play("A turn that failed", "Give me an error");
  const asking = await start("A question for you");
  // The server takes it over, so that the question can be answered in the app.
  const wrapper = await registry.acquire(asking.session.getSessionId(), async () => asking);
  wrapper.use((runtime) => runtime.prompt("/review")).catch(() => undefined);
  await play("Start here", "Give me a tour");
}
