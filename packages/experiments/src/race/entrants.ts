// Who takes part in a race: each agent, with each of its models that was chosen.
import { existsSync } from "node:fs";
import { type AgentInfo, agentsOf, type Runtime } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { ADVICE, driverAt, engineModelAt, lastTurnNote } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import type { Lab } from "../lab.ts";
import { type ModelId, modelName, standIn } from "../models.ts";

export interface Entrant {
  /** Undefined for an engine with no name. */
  agent: AgentInfo | undefined;
  /** As `provider/id`, with its thinking level if it was given one. */
  model: string;
}

interface Chosen {
  agents: readonly string[];
  models: readonly string[];
}

interface Candidate {
  agent: AgentInfo | undefined;
  runtime: Runtime;
  models: ModelId[];
  usual(): string;
}

/**
 * Asks each agent for its models, so that one which is missing or signed out stops the race before it starts.
 * An agent for which no model is named gets the one that it has on the branch.
 */
export async function findEntrants(
  lab: Lab,
  session: SessionManager,
  leafId: string | null,
  { agents, models }: Chosen,
): Promise<Entrant[]> {
  const names =
    agents.length > 0 ? [...new Set(agents)] : [lab.engine?.names && driverAt(session.tree, leafId)];
  const runtimes: Runtime[] = [];
  try {
    const asked = await Promise.allSettled(
      names.map(async (name) => {
        const cwd = existsSync(session.getCwd()) ? session.getCwd() : process.cwd();
        const runtime = await standIn(lab, session, { leafId, cwd, driver: name });
        runtimes.push(runtime);
        return candidateOf(lab, runtime, engineModelAt(session.tree, leafId));
      }),
    );
    const candidates = asked.map((outcome) => {
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    });
    const owners = models.map((pattern) => ownersOf(pattern, candidates));
    const entrants: Entrant[] = [];
    for (const candidate of candidates) {
      const { agent, runtime, usual } = candidate;
      const own = models.filter((_, index) => owners[index]?.includes(candidate));
      if (own.length === 0) entrants.push({ agent, model: usual() });
      for (const pattern of own) {
        await runtime.setModel(pattern);
        const { model, thinkingLevel } = runtime.getState();
        const level = !agent?.isDriver && pattern.endsWith(`:${thinkingLevel}`) ? `:${thinkingLevel}` : "";
        entrants.push({ agent, model: `${model?.provider}/${model?.modelId}${level}` });
      }
    }
    return entrants;
  } finally {
    await Promise.all(runtimes.map((runtime) => runtime.shutdown()));
  }
}

/** As `findEntrants`, for workers. Their agents and models need not be on this machine, so all goes by its name. */
export function nameEntrants(
  { engine }: Lab,
  { tree }: SessionManager,
  leafId: string | null,
  { agents, models }: Chosen,
): Entrant[] {
  const known = engine ? agentsOf(engine) : [];
  const names = agents.length > 0 ? [...new Set(agents)] : [driverAt(tree, leafId) ?? known[0]?.name];
  const entered = names.map(
    (name) =>
      known.find((agent) => agent.name === name) ??
      (name
        ? { name, title: name, isInstalled: false, isDriver: name !== "pi", reportsCost: name === "pi" }
        : undefined),
  );
  const ownerOf = (model: string): number => {
    const named = entered.findIndex((agent) => agent?.isDriver && model.startsWith(`${agent.name}/`));
    const owner =
      named >= 0 ? named : entered.length === 1 ? 0 : entered.findIndex((agent) => !agent?.isDriver);
    if (owner >= 0) return owner;
    throw new OffshootError(
      "MODEL_NOT_FOUND",
      `Whose model is ${JSON.stringify(model)}? Put its agent's name and a slash before it.`,
    );
  };
  const used = engineModelAt(tree, leafId);
  return entered.flatMap((agent, place) => {
    const own = models.filter((model) => ownerOf(model) === place);
    const usual = agent?.isDriver ? lastTurnNote(tree, leafId, agent.name).model : used && modelName(used);
    return (own.length > 0 ? own : [usual ?? ""]).map((model) => ({ agent, model }));
  });
}

/** A judge is one of pi's models, unless it starts with a driver's name and a slash. */
export async function findJudge(
  lab: Lab,
  session: SessionManager,
  model: string,
): Promise<Entrant | undefined> {
  const known = lab.engine ? agentsOf(lab.engine) : [];
  const agent = known.find(({ name, isDriver }) => isDriver && model.startsWith(`${name}/`)) ?? known[0];
  const agents = agent && lab.engine?.names ? [agent.name] : [];
  return (await findEntrants(lab, session, null, { agents, models: [model] }))[0];
}

async function candidateOf({ engine }: Lab, runtime: Runtime, used: ModelId | null): Promise<Candidate> {
  const { models } = await runtime.getCapabilities();
  const { driver, model: current } = runtime.getState();
  const agent = engine && agentsOf(engine).find(({ name }) => name === driver);
  const usedName = used && modelName(used);
  const usual = (): string => {
    if (usedName && !agent?.isDriver && hasModel(models, usedName)) return usedName;
    if (current) return modelName(current);
    throw new OffshootError(
      "NO_MODEL",
      usedName
        ? `The session's model, ${usedName}, is not available. Set it up, or name the models to race.`
        : `No model is set up. Set a provider's key, or ${ADVICE.signIn}.`,
    );
  };
  return { agent, runtime, models, usual };
}

/** @param name With or without its provider. */
function hasModel(models: readonly ModelId[], name: string): boolean {
  return models.some((model) => model.modelId === name || modelName(model) === name);
}

/** A model goes to the driver that it names, as `claude/opus` does; else to each agent that has it; else to pi, which matches by parts. */
function ownersOf(pattern: string, candidates: readonly Candidate[]): readonly Candidate[] {
  const choices = [
    candidates.length === 1 ? candidates : [],
    candidates.filter(({ agent }) => agent?.isDriver && pattern.startsWith(`${agent.name}/`)),
    candidates.filter(({ models }) => hasModel(models, pattern)),
    candidates.filter(({ agent }) => !agent?.isDriver),
  ];
  const owners = choices.find((each) => each.length > 0);
  if (owners) return owners;
  throw new OffshootError(
    "MODEL_NOT_FOUND",
    `None of the agents lists the model ${JSON.stringify(pattern)}. Choose one of these, or put its agent's name and a slash before it.`,
    { detail: candidates.flatMap(({ models }) => models.map(modelName)).join("\n") },
  );
}
