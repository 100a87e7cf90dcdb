// Moving a live session's cursor, with its listeners, its extensions and its agent kept in step.
import { OffshootError, type Position } from "@offshoot/session-format";
import type { Agent, NavigateOptions } from "./engine.ts";
import type { Listeners } from "./events.ts";
import type { LiveSession } from "./live-session.ts";
import type { Placement } from "./prompts/request.ts";
import type { NavigateResult } from "./runtime-types.ts";

/** @param summariser Gives an agent that may write. */
export async function moveCursor(
  live: LiveSession,
  listeners: Listeners,
  targetId: string,
  { position, ...options }: NavigateOptions & { position?: Position },
  summariser?: () => Promise<Agent>,
): Promise<NavigateResult> {
  const { manager } = live;
  const oldLeafId = manager.getLeafId();
  const usual = manager.tree.navigate(targetId);
  const { leafId, draft } = position ? manager.tree.cut({ entryId: targetId, position }, oldLeafId) : usual;
  if (options.summarize && leafId !== usual.leafId)
    throw new OffshootError("INVALID_ARGUMENT", "A move with a summary takes no position. Leave one out.");
  if (await listeners.ask("session_before_tree", { targetId, oldLeafId }))
    return { cancelled: true, leafId: oldLeafId };

  const agent = await (options.summarize ? summariser?.() : live.agentToConsult());
  const outcome = agent && (await live.moveAgent(agent, targetId, usual.leafId, options));
  live.requireSaved();
  if (outcome?.cancelled) return { cancelled: true, leafId: manager.getLeafId() };
  // A label is saved at the new place, and the agent goes on from that entry.
  const isLabelled = Boolean(options.label) && leafId === usual.leafId && manager.getLeafId() !== oldLeafId;
  if (outcome?.summaryId === undefined && !isLabelled) {
    // An agent knows only the usual place for each target.
    if (leafId !== usual.leafId) await live.dropAgent();
    live.manager.branch(leafId);
  }
  live.wasMoved = true;
  await listeners.tell("session_tree", { oldLeafId, newLeafId: manager.getLeafId() });
  return {
    cancelled: false,
    leafId: manager.getLeafId(),
    ...(draft && { editorText: draft.text, selectedImages: draft.images, selections: draft.selections }),
  };
}

/** Starts some work where it belongs. If the work is refused, the cursor goes back. */
export async function atPlacement<Result>(
  live: LiveSession,
  listeners: Listeners,
  { expectedLeafId, from }: Placement,
  start: () => Promise<Result>,
  notDone: "sent" | "changed" = "sent",
): Promise<Result> {
  live.requireCursor(expectedLeafId);
  if (!from) return start();

  const oldLeafId = live.manager.getLeafId();
  if ((await moveCursor(live, listeners, from.entryId, { position: from.position })).cancelled)
    throw new OffshootError(
      "CANCELLED",
      `Nothing was ${notDone}: an extension refused the move to that branch.`,
    );
  try {
    return await start();
  } catch (error) {
    const leftAt = live.manager.getLeafId();
    await live.dropAgent();
    live.manager.branch(oldLeafId);
    await listeners.tell("session_tree", { oldLeafId: leftAt, newLeafId: oldLeafId });
    throw error;
  }
}
