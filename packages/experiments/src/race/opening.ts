// Where a race's runs start, and what they are asked.
import { quoteSelections } from "@offshoot/runtime";
import { OffshootError, type Point, type Snapshot } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { filesOf, type Lab } from "../lab.ts";
import { textOf } from "../turns.ts";
import type { RaceRequest } from "./request.ts";
import type { Attachments } from "./runners/orders.ts";

export interface Opening {
  leafId: string | null;
  /** A race that names no agent or model takes those of the branch that ends here. */
  answeredAt: string | null;
  prompts: string[];
  attachments: Attachments;
  snapshot: Snapshot;
  warnings: string[];
}

export async function openingOf(lab: Lab, session: SessionManager, request: RaceRequest): Promise<Opening> {
  const { entryId, position, prompts = [] } = request;
  const { tree } = session;
  const promptId = prompts.length === 0 ? promptAt(session, { entryId, position }) : undefined;
  const point: Point =
    promptId === undefined ? { entryId, position } : { entryId: promptId, position: "before" };
  const { leafId, draft } = tree.cut(point, session.getLeafId());
  const files = filesOf(lab, session);
  const { snapshot, warnings } =
    point.entryId === undefined
      ? { snapshot: files.pulled() ?? (await files.now()), warnings: [] }
      : files.at(point);
  return {
    leafId,
    // Asking again, it is the agent and the model that answered then.
    answeredAt:
      promptId === undefined
        ? leafId
        : tree.cut({ entryId: promptId, position: "after" }, session.getLeafId()).leafId,
    prompts: promptId === undefined ? prompts : [textOf(tree, promptId)],
    attachments: {
      images: request.images ?? draft?.images ?? [],
      selections: quoteSelections(session.getCwd(), request.selections ?? draft?.selections ?? []),
    },
    snapshot,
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
