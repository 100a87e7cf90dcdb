import * as z from "zod";
import {
  commitProgressSchema,
  commitResultSchema,
  mergedAndCommittedSchema,
  pullRequestTextSchema,
} from "../replies/commits.ts";
import type { Declarations } from "./declare.ts";
import { ofSession, option, planning, text } from "./fields.ts";

const committing = ofSession.extend({
  ...planning,
  /** By default it is drafted from the prompts. */
  message: text,
  include: z.array(z.string()).readonly().optional(),
  /** False skips git's `pre-commit` and `commit-msg` hooks. */
  verify: option,
});

/** From a session's work to git. */
export const COMMITS = {
  commit: {
    summary: "Commit the session's work, and nothing else",
    route: "POST /api/sessions/:id/commit",
    input: committing.extend({ unfinished: option }),
    progress: commitProgressSchema,
    output: commitResultSchema,
    readOnly: false,
  },
  merge_and_commit: {
    summary: "Merge this fork into its parent, and commit its work there",
    route: "POST /api/sessions/:id/merge/commit",
    input: committing.extend({ summary: text, summaryUpTo: text, keepCommits: option }),
    progress: commitProgressSchema,
    output: mergedAndCommittedSchema,
    readOnly: false,
  },
  get_pull_request: {
    summary: "The text for a pull request: what was asked, what changed, and what was tried and dropped",
    route: "GET /api/sessions/:id/pull-request",
    input: ofSession,
    output: pullRequestTextSchema,
    readOnly: true,
  },
} satisfies Declarations;
