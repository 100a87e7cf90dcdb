import { BRANCHING, type Forked } from "@offshoot/client/internal";
import type { Runtime } from "@offshoot/runtime";
import { requireFolder } from "../folders.ts";
import { implementLive, type LiveContext } from "./live.ts";
import { watchSetUp } from "./watch-set-up.ts";

export const branching = implementLive(BRANCHING, {
  fork: ({ entryId, cwd, worktree, setup, ...options }, context) =>
    fork(context, entryId, {
      ...options,
      cwd: cwd === undefined ? cwd : requireFolder(cwd),
      worktree: (worktree ?? setup !== undefined) && { command: setup, ...watchSetUp(context) },
    }),

  fork_branch: ({ entryId, name }, context) => fork(context, entryId, { position: "at", name }),

  clone: async (fields, context): Promise<Forked> => {
    if (!fields.static) return fork(context, fields.leafId, { position: "at" });
    const { sessionId, file, cwd } = context.runtime.session.clone();
    context.noteSession(sessionId, file);
    return { cancelled: false, newSessionId: sessionId, sessionFile: file, cwd };
  },

  navigate_tree: ({ targetId, ...options }, { runtime }) => runtime.navigateTree(targetId, options),

  set_session_name: ({ name }, { runtime }) => runtime.setName(name),

  set_label: ({ entryId, label }, { runtime }) => runtime.setLabel(entryId, label ?? undefined),
});

async function fork(
  { runtime, noteSession }: LiveContext,
  ...request: Parameters<Runtime["fork"]>
): Promise<Forked> {
  const result = await runtime.fork(...request);
  if (result.cancelled) return result;
  const { switched: _switched, ...forked } = result;
  noteSession(forked.newSessionId, forked.sessionFile);
  return { ...forked, text: forked.selectedText };
}
