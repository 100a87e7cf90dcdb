import { agentsOf, Runtime } from "@offshoot/runtime";
import { engineModelAt, lastTurnNote } from "@offshoot/session-format/internal/shared";
import { SessionManager } from "@offshoot/session-manager";
import type { Lab } from "./lab.ts";

/** A runtime on an empty session in memory, whose agent has the model that it has on a branch. */
export async function standIn(
  { engine, store }: Lab,
  { tree }: SessionManager,
  { leafId, cwd, driver }: { leafId: string | null; cwd: string; driver: string | undefined },
): Promise<Runtime> {
  const scratch = SessionManager.inMemory(cwd);
  const used = engineModelAt(tree, leafId);
  // If that model is missing, the engine then says whether another may stand in.
  if (used) scratch.appendModelChange(used.provider, used.modelId);
  const runtime = await Runtime.load(scratch, { engine, driver, store: store.options });
  const isDriver = engine && agentsOf(engine).some(({ name, isDriver }) => isDriver && name === driver);
  const { model } = isDriver ? lastTurnNote(tree, leafId, driver) : {};
  if (model !== undefined) await runtime.setModel(model).catch(() => undefined);
  return runtime;
}
