// The dialogs are loaded when one is first opened.
import { GitCommitHorizontal, GitPullRequest } from "lucide-react";
import { lazy } from "react";
import type { Command } from "../ui/menu.tsx";
import { ask } from "../ui/overlay.tsx";

const CommitDialog = lazy(() => import("../commits/commit-dialog.tsx"));
const PullRequestDialog = lazy(() => import("../commits/pull-request-dialog.tsx"));

export function offerCommit(sessionId: string): Promise<unknown> {
  return ask((answers) => <CommitDialog sessionId={sessionId} {...answers} />);
}

export function showPullRequest(sessionId: string): Promise<unknown> {
  return ask((answers) => <PullRequestDialog sessionId={sessionId} {...answers} />);
}

export function commitCommands(sessionId: string): Command[] {
  return [
    { name: "Commit this session's work", icon: GitCommitHorizontal, run: () => offerCommit(sessionId) },
    { name: "Show the text for a pull request", icon: GitPullRequest, run: () => showPullRequest(sessionId) },
  ];
}
