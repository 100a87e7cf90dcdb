import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { Runtime } from "@offshoot/runtime";
import { OffshootError, type Point, positionSchema } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import { SessionManager } from "@offshoot/session-manager";
import * as z from "zod";
import { commandSchema, DEFAULT_CHECK_SECONDS, secondsSchema } from "../check.ts";
import { filesOf, type Lab, parseOptions, titleOf } from "../lab.ts";
import { textOf } from "../turns.ts";
import { newAttempt, type RaceRecord } from "./record.ts";

const MOST_RUNS = 100;
const DEFAULT_LIMITS = {
  concurrency: 8,
  timeoutSeconds: 1800,
  checkTimeoutSeconds: DEFAULT_CHECK_SECONDS,
  maxCost: 20,
};

const limitsSchema = z.object({
  /** How many attempts run at once. */
  concurrency: z.int().min(1).max(MOST_RUNS).optional(),
  /** For each attempt's turn, and for its check. */
  timeoutSeconds: secondsSchema.optional(),
  checkTimeoutSeconds: secondsSchema.optional(),
  /** In US dollars, for all attempts together. It is looked at after each reply. */
  maxCost: z.number().positive().optional(),
});

export type RaceLimits = z.infer<typeof limitsSchema>;

export const raceRequestSchema = limitsSchema.extend({
  entryId: z.string().optional(),
  position: positionSchema.optional(),
  /** With none, the prompt at the point is asked again; with no point either, the last one. */
  prompts: z.array(z.string().regex(/\S/, "A prompt cannot be empty")).optional(),
  /** With none, the one that the session has at the point. */
  models: z.array(z.string().min(1)).optional(),
  /** How often each prompt goes to each model. */
  times: z.int().min(1).optional(),
  /** A shell command, run in each worktree after its turn. */
  check: commandSchema.optional(),
  /** In place of the usual set-up command of a worktree. */
  setup: z.string().optional(),
});

export type RaceRequest = z.infer<typeof raceRequestSchema>;

export function withLimits(limits: RaceRecord["limits"], given: RaceLimits): RaceRecord["limits"] {
  const chosen = Object.entries(parseOptions(limitsSchema, given)).filter(([, value]) => value !== undefined);
  return { ...limits, ...Object.fromEntries(chosen) };
}

/** Finds all that could refuse a race, before anything is made or spent. */
export async function planRace(lab: Lab, session: SessionManager, request: RaceRequest): Promise<RaceRecord> {
  const {
    entryId,
    position,
    prompts = [],
    models = [],
    times = 1,
    check,
    setup,
  } = parseOptions(raceRequestSchema, request);
  const file = session.getSessionFile();
  if (!file) throw new OffshootError("NOT_PERSISTED", "A session that is in memory only cannot be forked.");
  const runs = (prompts.length || 1) * (models.length || 1) * times;
  if (runs > MOST_RUNS)
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `That makes ${runs} runs, and a race may have ${MOST_RUNS}. Ask for fewer.`,
    );

  const { tree } = session;
  const promptId = prompts.length === 0 ? promptAt(session, { entryId, position }) : undefined;
  const point: Point =
    promptId === undefined ? { entryId, position } : { entryId: promptId, position: "before" };
  const { leafId } = tree.cut(point, session.getLeafId());
  const files = filesOf(lab, session);
  const { snapshot, warnings } =
    point.entryId === undefined ? { snapshot: await files.now(), warnings: [] } : files.at(point);
  // Asking again, it is the model that answered then.
  const answeredAt =
    promptId === undefined
      ? leafId
      : tree.cut({ entryId: promptId, position: "after" }, session.getLeafId()).leafId;
  const named = await nameModels(lab, session, models, answeredAt);
  const texts = promptId === undefined ? prompts : [textOf(tree, promptId)];

  return {
    version: 1,
    id: randomBytes(4).toString("hex"),
    created: new Date().toISOString(),
    parent: { sessionId: session.getSessionId(), file, title: titleOf(lab, session) },
    leafId,
    turn: tree.turns(leafId).at(-1)?.number ?? 0,
    snapshot,
    prompts: texts,
    promptId,
    check,
    setup,
    limits: withLimits(DEFAULT_LIMITS, request),
    state: "planned",
    // Repeats come last, so that a race which is cut short has tried the most ways.
    attempts: Array.from({ length: times }, () =>
      texts.flatMap((_, prompt) => named.map((model) => newAttempt({ prompt, model }))),
    ).flat(),
    abandonedCost: 0,
    warnings,
  };
}

/** The prompt of the turn that a point is in; or, for a point between turns, the one that comes next. */
function promptAt(session: SessionManager, point: Point): string {
  const { tree } = session;
  const cursor = session.getLeafId();
  const { leafId, position } = tree.cut(point, cursor);
  const { entryId = null } = point;
  if (entryId !== null && position !== "after" && tree.kindOf(entryId) === "user") return entryId;

  const branch =
    [cursor, ...tree.leaves().reverse()]
      .map((leaf) => tree.path(leaf))
      .find((path) => entryId === null || path.includes(entryId)) ?? [];
  const kept = leafId === null ? 0 : branch.indexOf(leafId) + 1;
  const isPrompt = (id: string): boolean => tree.kindOf(id) === "user";
  const next = branch.slice(kept).find((id) => ["user", "assistant", "toolResult"].includes(tree.kindOf(id)));
  const isBetweenTurns = entryId !== null && (next === undefined || isPrompt(next));
  const promptId = isBetweenTurns ? next : branch.slice(0, kept).findLast(isPrompt);
  if (promptId !== undefined) return promptId;
  throw new OffshootError("INVALID_ARGUMENT", "There is no prompt at that point to ask again. Give one.");
}

/** Each as `provider/id`, with its thinking level if it was given one. */
async function nameModels(
  { engine }: Lab,
  session: SessionManager,
  patterns: readonly string[],
  leafId: string | null,
): Promise<string[]> {
  const cwd = existsSync(session.getCwd()) ? session.getCwd() : process.cwd();
  const { model: used } = session.tree.settings(leafId);
  const scratch = SessionManager.inMemory(cwd);
  // If the session's model is missing, the engine then says whether another may stand in.
  if (used) scratch.appendModelChange(used.provider, used.modelId);
  const runtime = await Runtime.load(scratch, { engine });
  const current = (): string => {
    const { model } = runtime.getState();
    if (model) return `${model.provider}/${model.modelId}`;
    throw new OffshootError(
      "NO_MODEL",
      used
        ? `The session's model, ${used.provider}/${used.modelId}, is not available. Set it up, or name the models to race.`
        : `No model is set up. Set a provider's key, or ${ADVICE.signIn}.`,
    );
  };
  try {
    const { models } = await runtime.getCapabilities();
    const usable = models.find(
      ({ provider, modelId }) => provider === used?.provider && modelId === used.modelId,
    );
    const names = patterns.length > 0 ? [] : [usable ? `${usable.provider}/${usable.modelId}` : current()];
    for (const pattern of patterns) {
      await runtime.setModel(pattern);
      const level = `:${runtime.getState().thinkingLevel}`;
      names.push(current() + (pattern.endsWith(level) ? level : ""));
    }
    return names;
  } finally {
    await runtime.shutdown();
  }
}
