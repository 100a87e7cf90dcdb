import { existsSync } from "node:fs";
import { TRANSCRIPTS } from "@offshoot/client/internal";
import { takeUnsentPrompts, unsentPrompts } from "@offshoot/runtime";
import { SessionFiles } from "@offshoot/session-files";
import { OffshootError } from "@offshoot/session-format";
import { branchList } from "../views/branch-list.ts";
import { Branching, placeOf, START } from "../views/branching.ts";
import { familyMap } from "../views/family-map.ts";
import { readRows } from "../views/rows.ts";
import { transcript } from "../views/transcript.ts";
import { implement } from "./perform.ts";

export const transcripts = implement(TRANSCRIPTS, {
  get_transcript: async ({ sessionId, ...wanted }, { service }) => {
    const { sessions } = service.store.list();
    const info = service.info(sessionId, sessions);
    service.noteSession(sessionId, info.path);
    const session = await service.read(sessionId);
    return transcript({
      session,
      info,
      hasFolder: existsSync(info.cwd) || new SessionFiles(session, service.store.options).hasFolder(),
      unsentCount: unsentPrompts(service.store.home, sessionId).length,
      forks: sessions.filter(({ parentPath, imported }) => parentPath === info.path && !imported?.subagent),
      runtime: service.registry.get(sessionId)?.runtime,
      ...wanted,
    });
  },

  list_rows: async ({ sessionId, last, count, whole }, { service }) => ({
    rows: readRows(await service.tree(sessionId), last, count, whole),
  }),

  list_branches: async ({ sessionId }, { service }) => {
    const session = await service.read(sessionId);
    return { branches: branchList(session.tree, session.getLeafId()) };
  },

  get_map: ({ sessionId }, { service }) => familyMap(service.store.family(service.pathOf(sessionId))),

  get_run: ({ sessionId, entryId }, { service }) => {
    const { runs } = familyMap(service.store.family(service.pathOf(sessionId)), Infinity);
    const run = runs.find(
      (each) => each.sessionId === sessionId && each.steps.some(({ id }) => id === entryId),
    );
    if (run) return run;
    throw new OffshootError(
      "NOT_FOUND",
      "No step of this session starts at that entry. Take an id from the map.",
    );
  },

  get_prompt: async ({ sessionId, entryId }, { service }) => {
    const tree = await service.tree(sessionId);
    const prompt = new Branching(tree.shape).nearest(placeOf(tree, entryId), "user");
    const promptId = prompt === START ? undefined : tree.shape.id(prompt);
    const draft = promptId && tree.navigate(promptId).draft;
    if (!draft) throw new OffshootError("NOT_FOUND", "No prompt comes before that message.");
    return { entryId: promptId, ...draft };
  },

  take_unsent: ({ sessionId }, { service }) => {
    service.pathOf(sessionId);
    return { prompts: takeUnsentPrompts(service.store.home, sessionId) };
  },
});
