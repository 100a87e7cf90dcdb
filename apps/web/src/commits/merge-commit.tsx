import type { InputOf, MergeResult } from "@offshoot/client";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { server } from "../data/api.ts";
import { Check } from "../ui/check.tsx";
import { Failure } from "../ui/problems.tsx";
import { announceCommit } from "./announce-commit.ts";
import { useGitOutput } from "./git-output.tsx";
import { useCommitMessage } from "./message-field.tsx";

type Request = Pick<InputOf<"merge_and_commit">, "include" | "expectedPlanId" | "summary" | "summaryUpTo">;

interface MergeCommit {
  isOn: boolean;
  /** Whether its preview has come, and shows something to commit. */
  isReady: boolean;
  /** The plan's warnings, without those that a commit makes untrue. */
  warnings: string[] | undefined;
  send(request: Request): Promise<MergeResult>;
  field: ReactNode;
}

/** The part of the merge dialog that commits the fork's work too. */
export function useMergeCommit(
  forkId: string,
  plan: MergeResult | undefined,
  include: string[],
): MergeCommit {
  const [isTicked, setIsTicked] = useState(false);
  const [keepCommits, setKeepCommits] = useState(false);
  const isOffered = plan !== undefined && plan.conflicts.length === 0;
  const isOn = isTicked && isOffered;
  const preview = useQuery({
    queryKey: ["merge commit", forkId, plan?.planId, include, keepCommits],
    queryFn: () => server.merge_and_commit({ sessionId: forkId, include, keepCommits, dryRun: true }),
    enabled: isOn,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { committed, keptCommits = [], warnings } = (isOn && preview.data) || {};
  const message = useCommitMessage(`merge ${forkId}`, committed?.message ?? "");
  const output = useGitOutput();
  const hasWork = Boolean(committed?.message) || keptCommits.length > 0;

  const send = async (request: Request): Promise<MergeResult> => {
    const result = await server.merge_and_commit(
      { ...request, sessionId: forkId, keepCommits, message: message.typed },
      output.listen(),
    );
    message.forget();
    announceCommit(result.commit, result.committed);
    return result;
  };
  const field = isOffered && (
    <div className="commit-fields">
      <Check checked={isTicked} onChange={setIsTicked}>
        Commit the fork's work, and nothing else
      </Check>
      {isOn && (
        <>
          <Check checked={keepCommits} onChange={setKeepCommits}>
            Keep any commits that the fork has made, and commit only the rest
          </Check>
          <Failure error={preview.error} />
          {output.view}
          {keptCommits.length > 0 && (
            <section className="kept-files" aria-label="The fork's commits">
              <h3>The fork's commits</h3>
              <ul>
                {keptCommits.map(({ commit, subject }) => (
                  <li key={commit}>
                    <code>{commit.slice(0, 7)}</code> {subject}
                  </li>
                ))}
              </ul>
            </section>
          )}
          {committed?.message && message.field}
          {committed && !hasWork && <p>There is nothing to commit.</p>}
        </>
      )}
    </div>
  );
  return { isOn, isReady: hasWork && !preview.isFetching, warnings, send, field };
}
