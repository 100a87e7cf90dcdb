import { agentsOf, type Engine, Runtime } from "@offshoot/runtime";
import { engineModelAt, lastTurnNote } from "@offshoot/session-format/internal/shared";
import { SessionManager } from "@offshoot/session-manager";
import type { Lab } from "./lab.ts";

export interface ModelId {
  provider: string;
  modelId: string;
}

export function modelName({ provider, modelId }: ModelId): string {
  return `${provider}/${modelId}`;
}

/** Whether an agent is a driver, which has models of its own, and not an engine such as pi. */
export function isDriver(engine: Engine | undefined, name: string | undefined): boolean {
  return engine !== undefined && agentsOf(engine).some((agent) => agent.isDriver && agent.name === name);
}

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
  const { model } = isDriver(engine, driver) ? lastTurnNote(tree, leafId, driver) : {};
  if (model !== undefined) await runtime.setModel(model).catch(() => undefined);
  return runtime;
}
