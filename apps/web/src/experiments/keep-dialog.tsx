import type { KeptRun } from "@offshoot/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { announce } from "../actions/operations.tsx";
import { server } from "../data/api.ts";
import { refresh } from "../data/queries.ts";
import { ConfirmFoot } from "../ui/confirm-foot.tsx";
import { type Answers, ask, Modal } from "../ui/overlay.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { counted } from "../ui/words.ts";

interface Choice {
  raceId: string;
  run: number;
}

const nameOf = (number: number | null): string => (number === null ? "An earlier try" : `Run ${number}`);

const sparedIn = ({ spared }: KeptRun): string[] =>
  spared.map(({ number, reason }) => `${nameOf(number)} stays, since ${reason}.`);

/** Shows what keeping one run would clear away, and does it if the user agrees. */
export function offerKeep(choice: Choice): Promise<unknown> {
  return ask((answers) => <KeepDialog {...choice} {...answers} />);
}

function KeepDialog({ raceId, run, done }: Choice & Answers<never>): ReactNode {
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const { data: plan, error } = useQuery({
    queryKey: ["keep", raceId, run],
    queryFn: () => server.keep_run({ raceId, run, dryRun: true }),
    gcTime: 0,
  });
  const reload = (): void => void refresh("race", raceId);
  const keeping = useMutation({
    mutationFn: () => server.keep_run({ raceId, run }, { onProgress: setProgress }),
    onSettled: reload,
    onSuccess: (kept) => {
      announce(`Kept run ${run}, and cleared away ${counted(kept.cleared.length, "other run")}.`, {
        operationId: kept.operationId,
        warnings: sparedIn(kept).filter((line) => !plan || !sparedIn(plan).includes(line)),
        afterUndo: reload,
      });
      done();
    },
  });

  return (
    <Modal title={`Keep run ${run}`} shape="medium" onClose={done}>
      <div className="modal-body" tabIndex={0}>
        <Failure error={error ?? keeping.error} />
        {!plan && !error && <Loading>Looking at the other runs…</Loading>}
        {plan && <Plan {...plan} />}
      </div>
      <ConfirmFoot
        confirm="Clear away the others"
        disabled={!plan?.cleared.length}
        busy={keeping.isPending}
        onConfirm={keeping.mutate}
        onCancel={done}
      >
        {keeping.isPending && progress && (
          <p role="status">
            {progress.done} of {progress.total} cleared away
          </p>
        )}
      </ConfirmFoot>
    </Modal>
  );
}

function Plan(plan: KeptRun): ReactNode {
  const { cleared } = plan;
  return (
    <>
      <p>
        {cleared.length > 0
          ? "These runs go to the trash, and their worktrees and git branches are removed. An undo brings all of it back. Nothing is merged."
          : "There is nothing to clear away."}
      </p>
      {cleared.length > 0 && (
        <ul className="listing" aria-label="Runs that go">
          {cleared.map(({ sessionId, title, branch, holds }) => (
            <li key={sessionId}>
              <div className="listing-text">
                <strong>{title}</strong>
                {holds.length > 0 && <span>It has {holds.join(", ")}.</span>}
                {branch && <span className="facts">{branch}</span>}
              </div>
            </li>
          ))}
        </ul>
      )}
      <Warnings warnings={sparedIn(plan)} />
    </>
  );
}
