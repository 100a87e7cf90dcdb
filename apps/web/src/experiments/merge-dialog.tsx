import type { MergeResult } from "@offshoot/client";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Hourglass } from "lucide-react";
import { type ReactNode, useState } from "react";
import { announce } from "../actions/operations.tsx";
import { useMergeCommit } from "../commits/merge-commit.tsx";
import { Refusals } from "../conversation/refusals.tsx";
import { agentTitles, isWorthNaming, useAgents } from "../data/agents.ts";
import { go } from "../data/place.ts";
import { refresh, useSessionInfo } from "../data/queries.ts";
import { FileChanges } from "../files/file-changes.tsx";
import { type Kept, KeptFiles } from "../files/kept-files.tsx";
import { usePlanWarnings } from "../files/plan-warnings.tsx";
import { WILL_CHANGE } from "../files/words.ts";
import { Check } from "../ui/check.tsx";
import { ConfirmFoot } from "../ui/confirm-foot.tsx";
import { Link } from "../ui/link.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure } from "../ui/problems.tsx";
import { Loading, Notice } from "../ui/states.tsx";
import { counted, titleOf } from "../ui/words.ts";
import { experiments } from "./data.ts";
import { useFollowFork } from "./follow-fork.ts";
import { aftermath, goingOn, MergeConflicts } from "./merge-conflicts.tsx";
import { forgetSummary, useMergeSummary } from "./merge-summary.tsx";

export default function MergeDialog({
  forkId,
  undo,
  done,
}: { forkId: string; undo: boolean } & Answers<never>): ReactNode {
  const fork = useSessionInfo(forkId);
  const parent = useSessionInfo(fork?.parentSessionId);
  const agents = useAgents();
  const [included, setIncluded] = useState<Kept[]>([]);
  /** The conflicts that the user has agreed to, in the words that they saw. One that comes later needs a yes of its own. */
  const [accepted, setAccepted] = useState<string>();
  const send = undo ? experiments.undoMerge : experiments.merge;
  const choices = {
    markers: accepted !== undefined,
    ...(!undo && { include: included.map(({ path }) => path) }),
  };
  const preview = useQuery({
    queryKey: ["merge", forkId, undo, choices],
    queryFn: () => send(forkId, { dryRun: true, patches: true, ...choices }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const plan = preview.data;
  const isWorking = useFollowFork(forkId, plan?.forkLeafId) && !undo;
  const commit = useMergeCommit(forkId, undo ? undefined : plan, choices.include ?? []);
  const warnings = usePlanWarnings(plan && { ...plan, warnings: commit.warnings ?? plan.warnings });
  const conflicts = JSON.stringify([plan?.conflicts, plan?.conflictKinds]);
  const canGoOn =
    plan !== undefined &&
    plan.brings !== "nothing" &&
    (plan.conflicts.length === 0 || accepted === conflicts);
  const summary = useMergeSummary(forkId, plan, canGoOn && !undo);

  const merging = useMutation({
    mutationFn: () => {
      const request = { ...choices, expectedPlanId: plan?.planId, ...(!undo && summary.request) };
      return commit.isOn ? commit.send(request) : send(forkId, request);
    },
    onError: () => preview.refetch(),
    onSuccess: (result) => arrive(forkId, result, undo),
  });

  const names = `“${fork ? titleOf(fork) : "the fork"}” into “${parent ? titleOf(parent) : "its parent"}”`;
  const advice = !undo && parent && (
    <p>
      If the fork replaces what the parent did after the cut, first use Go back{" "}
      <Link to={{ session: parent.id, entry: fork?.forkPoint?.entryId }}>there in the parent</Link>, and then
      merge.
    </p>
  );
  return (
    <Modal title={undo ? `Undo the last merge of ${names}` : `Merge ${names}`} shape="medium" onClose={done}>
      <div className="modal-body plan-preview" tabIndex={0}>
        <Failure error={merging.error ?? preview.error} />
        {preview.isPending && <Loading>Looking at the files…</Loading>}
        {isWorking && (
          <Notice icon={Hourglass} tone="warning" role="status">
            The fork is working. It can be merged once it has stopped.
          </Notice>
        )}
        {plan && (
          <>
            {plan.conflicts.length === 0 && <p className="plain">{leadOf(plan, undo)}</p>}
            {plan.conflicts.length > 0 && (
              <>
                <MergeConflicts {...plan} advice={advice} />
                <Check
                  checked={accepted === conflicts}
                  onChange={(isOn) => setAccepted(isOn ? conflicts : undefined)}
                >
                  {goingOn(plan)}
                </Check>
              </>
            )}
            {plan.drivers && isWorthNaming(agents, plan.drivers) && (
              <p>This is the work of {agentTitles(agents, plan.drivers)}.</p>
            )}
            <Refusals refused={plan.refused} />
            {warnings.notice}
            <KeptFiles
              title={undo ? "Not taken back" : "Not merged"}
              kept={plan.kept}
              choice={undo ? undefined : { verb: "Merge", included, onChange: setIncluded }}
            />
          </>
        )}
        {!undo && summary.field}
        {commit.field}
        {plan?.files[0] && <FileChanges id={plan.planId} files={plan.files} words={WILL_CHANGE} />}
      </div>
      <ConfirmFoot
        confirm={undo ? "Undo the merge" : commit.isOn ? "Merge and commit" : "Merge"}
        disabled={!(commit.isOn ? commit.isReady : canGoOn) || !warnings.areAccepted || isWorking}
        busy={merging.isPending || preview.isFetching || summary.isWriting}
        onConfirm={merging.mutate}
        onCancel={done}
      />
    </Modal>
  );
}

/** Shows the parent, with the entry that it has been given. */
async function arrive(forkId: string, result: MergeResult, wasUndo: boolean): Promise<void> {
  const { parentId, entryId, changed, operationId } = result;
  await refresh("session", parentId);
  go({ session: parentId, entry: entryId ?? undefined });
  if (!wasUndo) forgetSummary(forkId);
  const done = `${wasUndo ? "Undid the merge" : "Merged"}: ${counted(changed.length, "file")} changed.`;
  announce(done, { operationId, warnings: aftermath(result) });
}

function leadOf({ brings, root, files, kept }: MergeResult, undo: boolean): string {
  if (brings === "nothing")
    return kept.length > 0
      ? "The fork has nothing new, apart from what is listed here."
      : "The fork has nothing new.";
  if (undo && files.length === 0) return "No file changes. The parent's model forgets what it was told.";
  if (brings === "findings") return "The fork has no files of its own, so only its findings are merged.";
  if (files.length === 0) return "No file will change, so only the fork's findings are merged.";
  return `${counted(files.length, "file")} will change in ${root}. Edits made there since are kept, and it can be undone.`;
}
