import { randomBytes } from "node:crypto";
import type { AgentInfo } from "@offshoot/runtime";
import { OffshootError, type Point, positionSchema } from "@offshoot/session-format";
import { duration } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import * as z from "zod";
import { commandSchema, DEFAULT_CHECK_SECONDS, secondsSchema } from "../check.ts";
import { filesOf, type Lab, parseOptions, titleOf } from "../lab.ts";
import { textOf } from "../turns.ts";
import { findEntrants } from "./entrants.ts";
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
  /** With none, the one that ran the turn at the point. */
  agents: z.array(z.string().min(1)).optional(),
  /** How the requests of Claude Code, Codex and other drivers are answered. A race that has one does not start without this. */
  permissions: z.enum(["allow", "deny"]).optional(),
  /** With several agents, `claude/opus` says whose a model is. An agent with none gets the one that it has at the point. */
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
    agents = [],
    permissions,
    models = [],
    times = 1,
    check,
    setup,
  } = parseOptions(raceRequestSchema, request);
  const file = session.getSessionFile();
  if (!file) throw new OffshootError("NOT_PERSISTED", "A session that is in memory only cannot be forked.");
  const runsEach = (prompts.length || 1) * times;
  requireFewRuns(runsEach * Math.max(1, models.length, new Set(agents).size));

  const { tree } = session;
  const promptId = prompts.length === 0 ? promptAt(session, { entryId, position }) : undefined;
  const point: Point =
    promptId === undefined ? { entryId, position } : { entryId: promptId, position: "before" };
  const { leafId } = tree.cut(point, session.getLeafId());
  const files = filesOf(lab, session);
  const { snapshot, warnings } =
    point.entryId === undefined
      ? { snapshot: files.pulled() ?? (await files.now()), warnings: [] }
      : files.at(point);
  // Asking again, it is the agent and the model that answered then.
  const answeredAt =
    promptId === undefined
      ? leafId
      : tree.cut({ entryId: promptId, position: "after" }, session.getLeafId()).leafId;
  const entrants = await findEntrants(lab, session, answeredAt, { agents, models });
  requireFewRuns(runsEach * entrants.length);
  const taking = [...new Set(entrants.flatMap(({ agent }) => agent ?? []))];
  const limits = withLimits(DEFAULT_LIMITS, request);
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
    permissions: taking.some(({ isDriver }) => isDriver) ? (permissions ?? "unchosen") : undefined,
    limits,
    state: "planned",
    // Repeats come last, so that a race which is cut short has tried the most ways.
    attempts: Array.from({ length: times }, () =>
      texts.flatMap((_, prompt) =>
        entrants.map(({ agent, model }) =>
          newAttempt({
            prompt,
            model,
            agent: agent?.name,
            costUnknown: agent?.reportsCost === false || undefined,
          }),
        ),
      ),
    ).flat(),
    abandonedCost: 0,
    warnings: [...warnings, ...cautionsFor(taking, limits, permissions)],
  };
}

function requireFewRuns(runs: number): void {
  if (runs > MOST_RUNS)
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `That makes ${runs} runs, and a race may have ${MOST_RUNS}. Ask for fewer.`,
    );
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

/** What the limits and the choice of permissions do not cover. */
function cautionsFor(
  agents: readonly AgentInfo[],
  { timeoutSeconds }: RaceRecord["limits"],
  permissions: string | undefined,
): string[] {
  return agents.flatMap(({ title, reportsCost, isDriver }) => [
    ...(reportsCost
      ? []
      : [
          `${title} may not say what it costs, so the limit on spending does not bound its runs. Each is stopped after ${duration(timeoutSeconds * 1000)}, and an unknown cost ranks after any that is known.`,
        ]),
    ...(permissions === "deny" && !isDriver
      ? [`${title} asks for no permissions, so nothing is refused to it.`]
      : []),
  ]);
}
