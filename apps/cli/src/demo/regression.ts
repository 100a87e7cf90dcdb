import { Experiments } from "@offshoot/experiments";
import { type Engine, Runtime } from "@offshoot/runtime";
import type { SessionStore } from "@offshoot/session-manager";

const TURNS = ["Document the limit", "Make the limiter smaller", "Send a Retry-After header with each 429"];
const FIXES = ["Give each client a token bucket again", "Use a sliding window", "Count requests per minute"];

/** A session in which one turn breaks the check unnoticed, and a race to mend it: there to bisect, blame, compare and merge. */
export async function growRegression(store: SessionStore, engine: Engine, project: string): Promise<void> {
  const runtime = await Runtime.load(store.create(project), { engine, store: store.options });
  const experiments = new Experiments({ store, engine });
  try {
    await runtime.setName("Which turn broke `node check.js`?");
    for (const prompt of TURNS) {
      const { error } = await (await runtime.prompt(prompt)).finished;
      if (error) throw error;
      if (prompt === TURNS[0]) await experiments.commit(runtime.session, { message: prompt });
    }
    const race = await experiments.planRace(runtime.session, {
      prompts: FIXES,
      check: "node check.js",
    });
    await race.run();
  } finally {
    await runtime.shutdown();
  }
}
