import type { CommitResult } from "@offshoot/client";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { codeOf, server } from "../data/api.ts";
import { FileChanges } from "../files/file-changes.tsx";
import { usePlanWarnings } from "../files/plan-warnings.tsx";
import { WILL_CHANGE } from "../files/words.ts";
import { Check } from "../ui/check.tsx";
import { ConfirmFoot } from "../ui/confirm-foot.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { counted, someOf } from "../ui/words.ts";
import { announceCommit } from "./announce-commit.ts";
import { useGitOutput } from "./git-output.tsx";
import { type LeftOut, LeftOutFiles } from "./left-out-files.tsx";
import { useCommitMessage } from "./message-field.tsx";

export default function CommitDialog({ sessionId, done }: { sessionId: string } & Answers<never>): ReactNode {
  const [included, setIncluded] = useState<LeftOut[]>([]);
  const [unfinished, setUnfinished] = useState(false);
  const [skipsHooks, setSkipsHooks] = useState<boolean>();
  const choices = { sessionId, unfinished, include: included.map(({ path }) => path) };
  const preview = useQuery({
    queryKey: ["commit", choices],
    queryFn: () => server.commit({ ...choices, dryRun: true, patches: true }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const plan = preview.data;
  const warnings = usePlanWarnings(plan);
  const message = useCommitMessage(sessionId, plan?.message ?? "");
  const output = useGitOutput();

  const committing = useMutation({
    mutationFn: () =>
      server.commit(
        { ...choices, message: message.typed, verify: !skipsHooks, expectedPlanId: plan?.planId },
        output.listen(),
      ),
    onError: (error) => {
      // The choice is offered only once git has refused.
      if (codeOf(error) === "COMMIT_FAILED") setSkipsHooks((chosen) => chosen ?? false);
      return preview.refetch();
    },
    onSuccess: (result) => {
      message.forget();
      done();
      announceCommit(result.commit, result, plan);
    },
  });

  return (
    <Modal title="Commit this session's work" shape="medium" onClose={done}>
      <div className="modal-body plan-preview" tabIndex={0}>
        <Failure error={committing.error ?? preview.error} />
        {output.view}
        {skipsHooks !== undefined && (
          <Check checked={skipsHooks} onChange={setSkipsHooks}>
            Skip git's pre-commit and commit-msg hooks
          </Check>
        )}
        {preview.isPending && <Loading>Looking at the files…</Loading>}
        {plan && (
          <>
            <p className="plain">{leadOf(plan)}</p>
            {warnings.notice}
            {plan.hasUnfinished && (
              <Check checked={unfinished} onChange={setUnfinished}>
                Commit the changes of turns that never ended, too
              </Check>
            )}
            <LeftOutFiles leftOut={plan.leftOut} included={included} onChange={setIncluded} />
            {plan.files.length > 0 && message.field}
            <FileChanges id={plan.planId} files={plan.files} words={WILL_CHANGE} />
          </>
        )}
      </div>
      <ConfirmFoot
        confirm="Commit"
        cancel={committing.isPending ? "Close" : "Cancel"}
        disabled={!plan?.files.length || !warnings.areAccepted}
        busy={committing.isPending || preview.isFetching}
        onConfirm={committing.mutate}
        onCancel={done}
      />
    </Modal>
  );
}

function leadOf({ files, leftOut, branch }: CommitResult): string {
  if (files.length === 0)
    return `The session has nothing to commit${leftOut.length > 0 ? ", apart from what is listed here" : ""}.`;
  const partial = files.flatMap((file) => (file.partial ? file.path : []));
  return [
    `${counted(files.length, "file")} will be committed on ${branch ?? "a detached HEAD"}.`,
    ...(partial.length > 0 ? [`Only the session's changes are taken from ${someOf(partial)}.`] : []),
    "Your own edits, and whatever else is staged, stay as they are.",
  ].join(" ");
}
