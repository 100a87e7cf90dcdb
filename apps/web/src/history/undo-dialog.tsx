import type { Undone } from "@offshoot/client";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { server } from "../data/api.ts";
import { refresh } from "../data/queries.ts";
import { FileChanges } from "../files/file-changes.tsx";
import { ForceChoice } from "../files/force-choice.tsx";
import { KeptFiles } from "../files/kept-files.tsx";
import { usePlanWarnings } from "../files/plan-warnings.tsx";
import { TAKING_BACK } from "../files/words.ts";
import { ConfirmFoot } from "../ui/confirm-foot.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { counted } from "../ui/words.ts";
import { undoShowingSetUp } from "./undo.ts";

interface UndoDialogProps extends Answers<true> {
  operationId: string;
  /** @param notes The warnings that the preview did not have. */
  onUndone(undone: Undone | undefined, notes: readonly string[]): Promise<void>;
}

export default function UndoDialog({ operationId, onUndone, done }: UndoDialogProps): ReactNode {
  const [force, setForce] = useState(false);
  const preview = useQuery({
    queryKey: ["undo", operationId, force],
    queryFn: () => server.undo_operation({ operationId, dryRun: true, patches: true, force }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const plan = preview.error ? undefined : preview.data;
  const warnings = usePlanWarnings(plan);
  const undoing = useMutation({
    mutationFn: () => undoShowingSetUp({ operationId, force, expectedPlanId: plan?.planId }),
    onError: () => Promise.all([preview.refetch(), refresh("operations")]),
    onSuccess: async (undone) => {
      await onUndone(undone, undone?.warnings.filter((warning) => !plan?.warnings.includes(warning)) ?? []);
      done(true);
    },
  });

  return (
    <Modal title="Undo this operation" shape="medium" onClose={done}>
      <div className="modal-body plan-preview" tabIndex={0}>
        <Failure error={preview.error ?? undoing.error} />
        {preview.isPending && <Loading>Looking at the files…</Loading>}
        {plan && (
          <>
            <strong className="plain">{plan.operation.summary}</strong>
            <p className="plain">{effectOf(plan)}</p>
            <ForceChoice conflicts={plan.conflicts} force={force} onChange={setForce} />
            {warnings.notice}
            <KeptFiles title="Not taken back" kept={plan.kept} />
            {plan.files.length > 0 && <FileChanges id={plan.planId} files={plan.files} words={TAKING_BACK} />}
          </>
        )}
      </div>
      <ConfirmFoot
        confirm="Undo it"
        disabled={!plan || plan.conflicts.length > 0 || !warnings.areAccepted}
        busy={undoing.isPending || preview.isFetching}
        onConfirm={undoing.mutate}
        onCancel={done}
      />
    </Modal>
  );
}

function effectOf({ operation: { kind }, files, conflicts, root }: Undone): string {
  if (kind === "delete") return "The session comes out of the trash.";
  if (kind === "free") return "The worktree is made again, with the files that it had, and its set-up runs.";
  if (kind === "keep")
    return "The other runs come out of the trash, with their worktrees and git branches. Any set-up runs again.";
  const count = files.length + conflicts.length;
  const changes = count > 0 && `${counted(count, "file")} will change in ${root}.`;
  return [
    kind === "undo" && "This is itself an undo, so what it took back is done again.",
    changes || (kind !== "undo" && "No file changes."),
    kind === "merge" && "The parent's model forgets what it was told.",
  ]
    .filter(Boolean)
    .join(" ");
}
