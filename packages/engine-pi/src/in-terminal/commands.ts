import type {
  ExtensionAPI,
  ExtensionCommandContext,
  ExtensionContext,
} from "@earendil-works/pi-coding-agent";
import { forkWithFiles, SessionFiles } from "@offshoot/session-files";
import { OffshootError, type Point } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { agreedTo, announce, pickPoint, planText, takeBackLabel } from "./dialogs.ts";
import { type OperationFollower, TASK_COMMAND } from "./follower.ts";
import { printable, readSession, reporting } from "./session.ts";

/** Adds `/rewind` and `/fork-with-files`. Each takes an entry, such as `@3`, or asks for one. */
export function addCommands(pi: ExtensionAPI, follower: OperationFollower): void {
  pi.registerCommand("rewind", {
    description: "Take back the conversation and the files to before a prompt",
    handler: async (given, context) => {
      if (`/rewind ${given}` === TASK_COMMAND) return follower.runTask(context);
      await reporting(context, () => rewind(given, context, follower));
    },
  });
  pi.registerCommand("fork-with-files", {
    description: "Fork the session into a folder of its own, with the files as they were",
    handler: async (given, context) => {
      await reporting(context, async () => {
        const session = idleSession(context);
        const title = "Fork with its own files, from before which prompt?";
        const point =
          named(session, given) ??
          (await pickPoint(context, session, title, "From here, with the files as they are now"));
        if (point) await forkIntoWorktree(context, session, point);
      });
    },
  });
}

async function rewind(
  given: string,
  context: ExtensionCommandContext,
  follower: OperationFollower,
): Promise<void> {
  const session = idleSession(context);
  if (!session.tree.turns(session.getLeafId()).some(({ promptId }) => promptId))
    return context.ui.notify("There is no prompt to rewind.");
  const point =
    named(session, given) ?? (await pickPoint(context, session, "Rewind to before which prompt?"));
  if (!point) return;
  const files = new SessionFiles(session);
  const plan = await files.rewind(point, { dryRun: true });
  const question = `${takeBackLabel(`Rewind the conversation and the files to ${plan.point}`, plan)}?`;
  if (!(await context.ui.confirm(question, planText(plan)))) return;
  const done = await files.rewind(point, agreedTo(plan));
  await follower.catchUp(context, "");
  announce(context, `Rewound to ${done.point}`, done);
}

/** Makes a worktree fork, and has pi go on in it. */
export async function forkIntoWorktree(
  context: ExtensionCommandContext,
  session: SessionManager,
  point: Point,
): Promise<void> {
  const { ui } = context;
  ui.notify("Copying the files…");
  const worktree = {
    // pi calls a project trusted when it has nothing of pi's to ask about, so that cannot vouch for its command.
    trusts: (folder: string) =>
      ui.confirm(
        "Run the project's own set-up command?",
        printable(`It is in ${folder}/.offshoot/settings.json.`),
      ),
  };
  const { file, cwd, notes, selectedText } = await forkWithFiles(session, { ...point, worktree });
  const report = (next: ExtensionContext, text: string): void =>
    next.ui.notify(printable([text, ...notes].join("\n")), notes.length > 0 ? "warning" : "info");
  const { cancelled } = await context.switchSession(file, {
    withSession: async (next) => {
      if (selectedText !== undefined) next.ui.setEditorText(selectedText);
      report(next, `This fork has its own files, in ${cwd}`);
    },
  });
  if (cancelled) report(context, `The fork was made, and pi stayed here. It is in ${file}`);
}

function idleSession(context: ExtensionContext): SessionManager {
  if (!context.isIdle())
    throw new OffshootError("SESSION_BUSY", "A turn is running. Wait for it, or stop it.");
  const session = readSession(context);
  if (session) return session;
  throw new OffshootError("NOT_PERSISTED", "This session has not been saved yet. Send a prompt first.");
}

function named(session: SessionManager, given: string): Point | undefined {
  const reference = given.trim().replace(/^(?=-?\d{1,6}$)/, "@");
  if (!reference) return undefined;
  const entryId = session.resolveEntry(reference);
  return { entryId, position: session.tree.navigate(entryId).position };
}
