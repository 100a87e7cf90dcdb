import "./sharing.css";
import type { InputOf } from "@offshoot/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { codeOf, server } from "../data/api.ts";
import { Check } from "../ui/check.tsx";
import { ConfirmFoot } from "../ui/confirm-foot.tsx";
import { type Answers, ask, Modal } from "../ui/overlay.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { notify } from "../ui/toasts.tsx";
import { counted, someOf } from "../ui/words.ts";
import { refreshShared, useTransfer } from "./data.ts";
import { TransferProgress } from "./transfer-progress.tsx";

type Target = Pick<InputOf<"take_down">, "sessionId" | "cwd" | "remote">;

export function offerTakeDown(target: Target): Promise<unknown> {
  return ask((answers) => <TakeDownDialog target={target} {...answers} />);
}

const quoted = (sessions: readonly { title: string }[]): string =>
  someOf(sessions.map(({ title }) => `“${title}”`));

function TakeDownDialog({ target, done }: { target: Target } & Answers<never>): ReactNode {
  const [forks, setForks] = useState(false);
  const [force, setForce] = useState(false);
  const transfer = useTransfer();
  const request = { ...target, forks, force };
  const { data, error, isFetching } = useQuery({
    queryKey: ["take down", request],
    queryFn: ({ signal }) => server.take_down({ ...request, dryRun: true }, transfer.watch(signal)),
    gcTime: 0,
  });
  const taking = useMutation({
    mutationFn: () => server.take_down(request, transfer.watch()),
    onSuccess: ({ takenDown, remote }) => {
      notify(`Took ${counted(takenDown.length, "session")} down from ${remote.name}.`);
      done();
    },
    onSettled: () => void refreshShared(),
  });

  return (
    <Modal title="Take the session down" shape="medium" onClose={done}>
      <div className="modal-body sharing">
        <Failure error={error ?? taking.error} />
        {data && (
          <>
            <p>
              {data.takenDown.length > 0
                ? `This takes ${quoted(data.takenDown)} down from `
                : "It was already taken down from "}
              <code>{data.remote.url}</code>. What is on this machine stays.
            </p>
            {data.forksLeft.length > 0 && (
              <p>These forks stay there, with the turns that they inherited: {quoted(data.forksLeft)}.</p>
            )}
            <Warnings warnings={data.warnings} />
          </>
        )}
        {(forks || Boolean(data?.forksLeft.length)) && (
          <Check checked={forks} onChange={setForks}>
            Take your forks of it down too
          </Check>
        )}
        {(force || codeOf(error) === "FORBIDDEN" || codeOf(error) === "UNSAFE_SESSION") && (
          <Check checked={force} onChange={setForce}>
            Force the take-down, although it is not yours
          </Check>
        )}
        {(isFetching || taking.isPending) && <TransferProgress transfer={transfer} />}
      </div>
      <ConfirmFoot
        confirm="Take it down"
        busy={taking.isPending}
        disabled={!data?.takenDown.length}
        onConfirm={taking.mutate}
        onCancel={done}
      />
    </Modal>
  );
}
