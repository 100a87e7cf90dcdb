import { homedir } from "node:os";
import type { Providers } from "@offshoot/client";
import { SET_UP } from "@offshoot/client/internal";
import { type EngineSetUp, Runtime } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { SessionManager } from "@offshoot/session-manager";
import { requireFolder } from "../folders.ts";
import type { SessionService } from "../sessions/service.ts";
import { OK } from "./operation.ts";
import { implement } from "./perform.ts";

const SIGN_IN_MINUTES = 15;
/** A local model may first have to be loaded. */
const TEST_MINUTES = 3;

export const setUp = implement(SET_UP, {
  list_providers: async (_, { service }) => (await setUpOf(service)).listProviders(),

  sign_in: ({ provider, method, key }, { service, signal, onProgress }) =>
    change(service, (engine) =>
      withTimeLimit(SIGN_IN_MINUTES, "The sign-in was not finished", signal, (ending) =>
        engine.signIn(provider, method, service.signIns.userFor(ending, onProgress, key)),
      ),
    ),

  answer_sign_in: ({ questionId, answer }, { service }) => {
    service.signIns.answer(questionId, answer);
    return OK;
  },

  sign_out: ({ provider }, { service }) => change(service, (engine) => engine.signOut(provider)),

  add_model_server: (server, { service, signal }) =>
    change(service, (engine) => engine.addServer(server, signal)),

  remove_model_server: ({ provider }, { service }) =>
    change(service, (engine) => engine.removeServer(provider)),

  set_default_model: ({ provider, modelId }, { service }) =>
    change(service, (engine) => engine.setDefaultModel(provider, modelId)),

  test_model: async ({ driver, model }, { service: { engine, store }, signal }) => {
    const runtime = await Runtime.load(SessionManager.inMemory(homedir()), {
      engine,
      store: store.options,
      driver,
    });
    try {
      if (model !== undefined) await runtime.setModel(model);
      const { text } = await withTimeLimit(TEST_MINUTES, "The model did not answer", signal, (ending) =>
        runtime.complete("This is a test of the connection.", "Say hello, in five words or fewer.", ending),
      );
      return { text };
    } finally {
      await runtime.shutdown();
    }
  },

  list_resources: async ({ cwd }, { service }) => (await setUpOf(service)).listResources(requireFolder(cwd)),
});

async function setUpOf({ engine }: SessionService): Promise<EngineSetUp> {
  const found = await engine?.loadSetUp?.();
  if (found) return found;
  throw new OffshootError("NO_ENGINE", "This server has no engine whose models can be set up here.");
}

async function change(
  service: SessionService,
  work: (engine: EngineSetUp) => Promise<void>,
): Promise<Providers> {
  const engine = await setUpOf(service);
  await work(engine);
  return engine.listProviders();
}

/** Gives `work` a signal that also aborts when the time is up, and again once it has ended. */
async function withTimeLimit<Result>(
  minutes: number,
  whatFailed: string,
  signal: AbortSignal,
  work: (ending: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const ending = new AbortController();
  const timer = setTimeout(() => ending.abort(), minutes * 60_000);
  try {
    return await work(AbortSignal.any([signal, ending.signal]));
  } catch (error) {
    if (signal.aborted) throw new OffshootError("CANCELLED", "It was stopped.");
    if (!ending.signal.aborted) throw error;
    throw new OffshootError("CANCELLED", `${whatFailed} in ${minutes} minutes. Try again.`);
  } finally {
    clearTimeout(timer);
    ending.abort();
  }
}
