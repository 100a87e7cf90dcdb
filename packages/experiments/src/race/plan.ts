import { randomBytes } from "node:crypto";
import type { AgentInfo } from "@offshoot/runtime";
import type { WorktreePreview } from "@offshoot/session-files";
import { OffshootError } from "@offshoot/session-format";
import { oneLine } from "@offshoot/session-format/internal";
import { duration, setUpAdvice } from "@offshoot/session-format/internal/shared";
import { SessionManager } from "@offshoot/session-manager";
import { type Lab, parseOptions } from "../lab.ts";
import { titleOf } from "../lineage.ts";
import { newAttempt } from "./attempt-state.ts";
import { findEntrants, findJudge, nameEntrants } from "./entrants.ts";
import { openingOf } from "./opening.ts";
import type { RaceRecord } from "./record.ts";
import { DEFAULT_LIMITS, MOST_RUNS, type RaceRequest, raceRequestSchema, withLimits } from "./request.ts";
import type { Attachments } from "./runners/orders.ts";
import { requireSandbox } from "./runners/sandboxed.ts";
import { previewSetUp } from "./set-up.ts";

const LACKS_NAMED = 5;

/** A race's record, with what must be made when it first runs. */
export interface Plan {
  record: RaceRecord;
  attachments?: Attachments;
  /** The folder of the new session that will be its parent. */
  newSessionIn?: string;
}

/** For a race with no session. Its parent is made only when it runs. */
export async function planRaceIn(lab: Lab, cwd: string, request: RaceRequest): Promise<Plan> {
  const [first] = request.prompts ?? [];
  if (first === undefined)
    throw new OffshootError("INVALID_ARGUMENT", "A race with no session needs a prompt. Give one.");
  const parent = { sessionId: "", file: "", title: oneLine(first, 60) };
  return { ...(await plan(lab, SessionManager.inMemory(cwd), parent, request)), newSessionIn: cwd };
}

export async function planRace(lab: Lab, session: SessionManager, request: RaceRequest): Promise<Plan> {
  const file = session.getSessionFile();
  if (!file) throw new OffshootError("NOT_PERSISTED", "A session that is in memory only cannot be forked.");
  const parent = { sessionId: session.getSessionId(), file, title: titleOf(lab, session) };
  return plan(lab, session, parent, request);
}

/** Finds all that could refuse a race, before anything is made or spent. */
async function plan(
  lab: Lab,
  session: SessionManager,
  parent: RaceRecord["parent"],
  given: RaceRequest,
): Promise<Plan> {
  const request = parseOptions(raceRequestSchema, given);
  const { agents = [], models = [], times = 1, permissions, check, score, setup, workers } = request;
  requireCoherent(request);
  const runsEach = (request.prompts?.length || 1) * times;
  requireFewRuns(runsEach * Math.max(1, models.length, new Set(agents).size));

  const { leafId, answeredAt, prompts, attachments, snapshot, warnings } = await openingOf(
    lab,
    session,
    request,
  );
  const entrants = await (workers ? nameEntrants : findEntrants)(lab, session, answeredAt, {
    agents,
    models,
  });
  requireFewRuns(runsEach * entrants.length);
  const entered = [...new Set(entrants.flatMap(({ agent }) => agent ?? []))];
  const judge = request.judge === undefined ? undefined : await findJudge(lab, session, request.judge);
  const sandbox = request.sandbox ? { allowedHosts: request.allowedHosts ?? [] } : undefined;
  const ofSandbox =
    sandbox && !workers
      ? await requireSandbox(
          lab,
          sandbox,
          entered.map(({ name }) => name),
        )
      : [];
  const worktree = await previewSetUp(lab, snapshot, setup);
  // Workers set their own limits on how much runs at once.
  const limits = withLimits({ ...DEFAULT_LIMITS, ...(workers && { concurrency: MOST_RUNS }) }, request);
  const { images, selections } = attachments;
  const hasAttachments = images.length + selections.length > 0;
  const hasBaseline = (check ?? score) !== undefined && request.baseline !== false;

  const record: RaceRecord = {
    version: 2,
    id: randomBytes(4).toString("hex"),
    created: new Date().toISOString(),
    parent,
    leafId,
    turn: session.tree.turns(leafId).at(-1)?.number ?? 0,
    snapshot,
    prompts,
    attached: hasAttachments ? { images: images.length, selections: selections.length } : undefined,
    check,
    score:
      score === undefined ? undefined : { command: score, lowerIsBetter: request.lowerIsBetter ?? false },
    judge: judge && { agent: judge.agent?.name, model: judge.model, cost: 0 },
    setup,
    suggestedSetUp: worktree.setUp ? undefined : worktree.suggestedSetUp,
    sandbox,
    workers: workers
      ? { url: workers, leaveOut: request.leaveOut ?? [], allow: request.allow ?? [] }
      : undefined,
    permissions: entered.some(({ isDriver }) => isDriver) ? (permissions ?? "unchosen") : undefined,
    limits,
    state: "planned",
    baseline: hasBaseline ? newAttempt({ prompt: 0, model: "" }) : undefined,
    // Repeats come last, so that a race which is cut short has tried the most ways.
    attempts: Array.from({ length: times }, () =>
      prompts.flatMap((_, prompt) =>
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
    abandonedForks: [],
    warnings: [
      ...warnings,
      ...worktree.notes,
      ...lackWarnings(worktree),
      ...ofSandbox,
      ...cautionsFor(entered, limits, permissions),
    ],
  };
  return { record, attachments: hasAttachments ? attachments : undefined };
}

/** Names the ignored files that the worktrees lack, unless a set-up command may make them. */
function lackWarnings({ lacks, setUp, suggestedSetUp }: WorktreePreview): string[] {
  if (setUp || lacks.length === 0) return [];
  const named = lacks.slice(0, LACKS_NAMED).join(", ") + (lacks.length > LACKS_NAMED ? ", and more" : "");
  const advice = suggestedSetUp ? ` To have the packages installed, ${setUpAdvice(suggestedSetUp)}` : "";
  return [`Each run's worktree lacks what git ignores: ${named}.${advice}`];
}

/** An option that would do nothing is more likely a mistake than a wish. */
function requireCoherent(request: RaceRequest): void {
  const { lowerIsBetter, score, allowedHosts = [], sandbox, workers, leaveOut = [], allow = [] } = request;
  const fault = [
    lowerIsBetter &&
      score === undefined &&
      "Only a score can be better when it is lower. Give a score command.",
    allowedHosts.length > 0 &&
      workers &&
      "Each worker chooses the hosts that it allows. Give them to the workers.",
    allowedHosts.length > 0 &&
      !sandbox &&
      "Without a sandbox every host can be reached. Ask for a sandbox too.",
    leaveOut.length + allow.length > 0 &&
      !workers &&
      "Files are left out or allowed only for workers. Name their database.",
  ].find(Boolean);
  if (fault) throw new OffshootError("INVALID_ARGUMENT", fault);
}

function requireFewRuns(runs: number): void {
  if (runs > MOST_RUNS)
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `That makes ${runs} runs, and a race may have ${MOST_RUNS}. Ask for fewer.`,
    );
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
