import type { CommitResult } from "@offshoot/client";
import { uncommitArguments } from "@offshoot/session-format";
import { copyText } from "../ui/clipboard.ts";
import { notify } from "../ui/toasts.tsx";
import { someOf } from "../ui/words.ts";

/** Says that a commit is made, and how git takes it back. @param shown What the user has seen already. */
export function announceCommit(commit: string | null, result: CommitResult, shown?: CommitResult): void {
  const unseen = result.leftOut
    .map(({ path }) => path)
    .filter((path) => !shown?.leftOut.some((each) => each.path === path));
  const notes = [
    ...(unseen.length > 0 ? [`Left out: ${someOf(unseen)}.`] : []),
    ...result.warnings.filter((warning) => !shown?.warnings.includes(warning)),
  ];
  const command = `git ${uncommitArguments(result.previous)}`;
  const done = commit
    ? [
        `Committed as ${commit.slice(0, 7)}${result.branch ? ` on ${result.branch}` : ""}.`,
        ...notes,
        `To take it back, run this in ${result.root}: ${command}`,
      ]
    : ["Nothing was committed.", ...notes];
  notify(done.join(" "), {
    tone: notes.length > 0 ? "warning" : undefined,
    actions: commit ? [{ name: "Copy", run: () => copyText(command) }] : [],
  });
}
