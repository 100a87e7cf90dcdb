import * as z from "zod";
import {
  pullResultSchema,
  pushResultSchema,
  remotesSchema,
  sharedPlaceSchema,
  sharingProgressSchema,
  takeDownResultSchema,
} from "../replies/sharing.ts";
import type { Declarations } from "./declare.ts";
import { ofSession, option, text } from "./fields.ts";

const name = z.string().regex(/^[^\0\n]+$/, "Give one line that is not empty");
const names = z.array(name).optional();

/** A git remote's name, a URL or a path. By default, the project's usual one. */
const withRemote = { remote: name.optional(), dryRun: option, maxMiB: z.number().positive().optional() };
const transfer = { ...withRemote, bundle: name.optional(), remember: option };

/** Sessions to and from git remotes. None is for agents, since sharing is the user's to decide. */
export const SHARING = {
  push: {
    summary:
      "Send a session or its family, masked and with its checkpoints, to a git remote or a bundle file",
    route: "POST /api/sessions/:id/push",
    input: ofSession.extend({
      ...transfer,
      family: option,
      leaveOut: names,
      allow: names,
      again: option,
      /** The `planId` of a dry run, to send only what that showed. */
      expectedPlanId: text,
    }),
    progress: sharingProgressSchema,
    output: pushResultSchema,
    readOnly: false,
  },
  pull: {
    summary: "Bring a remote's sessions into cwd's project; with dryRun, say what is new there",
    route: "POST /api/pull",
    input: z.object({ cwd: name, sessions: names, ...transfer }),
    progress: sharingProgressSchema,
    output: pullResultSchema,
    readOnly: false,
  },
  take_down: {
    summary: "Take a session off a remote, and say what that cannot recall; cwd is for one that is not here",
    route: "POST /api/sessions/:id/take-down",
    input: ofSession.extend({ ...withRemote, cwd: name.optional(), forks: option, force: option }),
    progress: sharingProgressSchema,
    output: takeDownResultSchema,
    readOnly: false,
  },
  get_shared_places: {
    summary: "Where a session has been pushed to or pulled from",
    route: "GET /api/sessions/:id/shared",
    input: ofSession,
    output: z.object({ places: z.array(sharedPlaceSchema) }),
    readOnly: true,
  },
  list_remotes: {
    summary: "The git remotes of cwd's project, and the one that its sessions usually go to",
    route: "GET /api/remotes",
    input: z.object({ cwd: name }),
    output: remotesSchema,
    readOnly: true,
  },
} satisfies Declarations;
