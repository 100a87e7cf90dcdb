// pi's own /tree and /fork move only the conversation. Where that would leave the files behind, these ask.
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type Restored, SessionFiles } from "@offshoot/session-files";
import { OffshootError, type Point } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { forkIntoWorktree } from "./commands.ts";
import { agreedTo, announce, planText, takeBackLabel } from "./dialogs.ts";
import type { OperationFollower } from "./follower.ts";
import { readSession, reporting } from "./session.ts";

const LEAVE = "Leave the files as they are";
const COPY = "Give the fork its own copy of the files, in a new folder";

interface Offer {
  session: SessionManager;
  point: Point;
  plan: Restored;
}

export function offerFiles(pi: ExtensionAPI, follower: OperationFollower): void {
  /** What the user has agreed to. It is carried out only once pi's own step can no longer be cancelled. */
  let agreed: (Offer & { step: "tree" | "fork" }) | undefined;

  pi.on("session_before_tree", async ({ preparation: { targetId } }, context) => {
    agreed = undefined;
    if (follower.isMoving) return undefined;
    const entry = context.sessionManager.getEntry(targetId);
    const stopsBefore =
      entry?.type === "custom_message" || (entry?.type === "message" && entry.message.role === "user");
    const offer = await prepare(context, { entryId: targetId, position: stopsBefore ? "before" : "at" });
    if (!offer) return undefined;
    const bring = takeBackLabel("Bring the files along", offer.plan);
    const choice = await ask(context, offer, [bring, LEAVE]);
    if (choice === bring) agreed = { ...offer, step: "tree" };
    return { cancel: choice === undefined };
  });

  pi.on("session_tree", async ({ oldLeafId: from, newLeafId: to }, context) => {
    const offer = agreed;
    agreed = undefined;
    if (offer?.step !== "tree") return;
    await reporting(context, async () => {
      const { session, point, plan } = offer;
      const done = await new SessionFiles(session).rewind(point, { ...agreedTo(plan), moved: { from, to } });
      await follower.catchUp(context);
      // pi is about to draw the conversation afresh, over anything that is said now.
      setImmediate(() => announce(context, `Brought the files to ${done.point}`, done));
    });
  });

  pi.on("session_before_fork", async ({ entryId, position }, context) => {
    agreed = undefined;
    const isClone = position === "at" && entryId === context.sessionManager.getLeafId();
    const offer = isClone ? undefined : await prepare(context, { entryId, position });
    if (!offer) return undefined;
    const bring = takeBackLabel("Take the files back here, in this folder", offer.plan);
    const choice = await ask(context, offer, [bring, COPY, LEAVE]);
    if (choice === bring) agreed = { ...offer, step: "fork" };
    if (choice === COPY)
      // pi's own fork cannot change folder, so it is cancelled, and ours follows.
      setImmediate(() =>
        reporting(context, () =>
          follower.asCommand((command) => forkIntoWorktree(command, offer.session, offer.point)),
        ),
      );
    return { cancel: choice === undefined || choice === COPY };
  });

  pi.on("session_shutdown", async ({ reason }, context) => {
    if (reason !== "fork" || agreed?.step !== "fork") return;
    const { session, point, plan } = agreed;
    await reporting(context, async () => {
      // The later changes are the parent's, so it is the parent that is restored, and told.
      announce(
        context,
        "Took the files back",
        await new SessionFiles(session).restore(point, agreedTo(plan)),
      );
    });
  });
}

/** Undefined if there is nobody to ask, or nothing to bring. */
async function prepare(context: ExtensionContext, point: Point): Promise<Offer | undefined> {
  if (!context.hasUI) return undefined;
  return reporting(context, async () => {
    const session = readSession(context);
    if (!session) return undefined;
    const plan = await new SessionFiles(session).restore(point, { dryRun: true }).catch((error: unknown) => {
      if (error instanceof OffshootError && error.code === "NO_CHECKPOINT") return undefined;
      throw error;
    });
    return plan && plan.files.length + plan.conflicts.length > 0 ? { session, point, plan } : undefined;
  });
}

/** Undefined if the user backs out. A program that drives pi and answers no dialogs gets pi's usual step. */
async function ask(
  { ui, mode }: ExtensionContext,
  { plan }: Offer,
  choices: string[],
): Promise<string | undefined> {
  // Losing someone's edit is never the choice that Enter makes.
  const ordered = plan.conflicts.length > 0 ? choices.toReversed() : choices;
  const choice = await ui.select(`The files were different at that point.\n${planText(plan)}`, ordered);
  return choice ?? (mode === "tui" ? undefined : LEAVE);
}
