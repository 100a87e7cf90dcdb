import "./sharing.css";
import type { InputOf, WireSessionInfo } from "@offshoot/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { codeOf, server } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { Check } from "../ui/check.tsx";
import { ConfirmFoot } from "../ui/confirm-foot.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure } from "../ui/problems.tsx";
import { notify } from "../ui/toasts.tsx";
import { counted } from "../ui/words.ts";
import { refreshShared, useTransfer } from "./data.ts";
import { PushPreview } from "./push-preview.tsx";
import { RemoteField } from "./remote-field.tsx";
import { offerTakeDown } from "./take-down-dialog.tsx";
import { TransferProgress } from "./transfer-progress.tsx";

type Choices = Pick<InputOf<"push">, "remote" | "family" | "again" | "leaveOut" | "allow">;

export default function PushDialog({
  session,
  remote: given,
  done,
}: { session: WireSessionInfo; remote?: string } & Answers<never>): ReactNode {
  const [choices, setChoices] = useState<Choices>({ remote: given });
  const [remember, setRemember] = useState(false);
  const transfer = useTransfer();
  const request = { sessionId: session.id, ...choices };
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["push", request],
    queryFn: ({ signal }) => server.push({ ...request, dryRun: true }, transfer.watch(signal)),
    gcTime: 0,
  });
  const pushing = useMutation({
    mutationFn: () => server.push({ ...request, remember, expectedPlanId: data?.planId }, transfer.watch()),
    onSuccess: ({ pushed, remote, remembered }) => {
      const usual = remembered ? " This project's sessions now go there unless you name another remote." : "";
      notify(`Pushed ${counted(pushed.length, "session")} to ${remote.name}.${usual}`);
      done();
    },
    onError: (failure) => codeOf(failure) === "SESSION_CHANGED" && refetch(),
    onSettled: () => void refreshShared(),
  });
  const choose = (more: Choices): void => setChoices((earlier) => ({ ...earlier, ...more }));
  const preview = isFetching || error ? undefined : data;
  const isThere =
    preview &&
    (preview.unchanged.some(({ sessionId }) => sessionId === session.id) ||
      preview.pushed.some(({ sessionId, status }) => sessionId === session.id && status === "updated"));

  return (
    <Modal title="Share through git" shape="medium" onClose={done}>
      <div className="modal-body sharing">
        <RemoteField cwd={session.cwd} initial={given} onChange={(remote) => choose({ remote })} />
        {choices.remote !== undefined && (
          <Check checked={remember} onChange={setRemember}>
            Use this remote for the project from now on
          </Check>
        )}
        <Check checked={choices.family ?? false} onChange={(family) => choose({ family })}>
          With its family: its ancestors and all their forks
        </Check>
        {(choices.again || codeOf(error) === "TAKEN_DOWN") && (
          <Check checked={choices.again ?? false} onChange={(again) => choose({ again })}>
            Share it again, although it was taken down
          </Check>
        )}
        <Failure error={error ?? pushing.error} />
        {preview && (
          <PushPreview
            preview={preview}
            onLeaveOut={(path) => choose({ leaveOut: [...(choices.leaveOut ?? []), path] })}
            onAllow={(path) => choose({ allow: [...(choices.allow ?? []), path] })}
          />
        )}
        {(isFetching || pushing.isPending) && <TransferProgress transfer={transfer} />}
      </div>
      <ConfirmFoot
        confirm="Push"
        busy={pushing.isPending}
        disabled={!preview?.pushed.length || preview.secrets.length > 0}
        onConfirm={pushing.mutate}
        onCancel={done}
      >
        {isThere && (
          <Button onClick={() => offerTakeDown({ sessionId: session.id, remote: choices.remote })}>
            Take it down…
          </Button>
        )}
      </ConfirmFoot>
    </Modal>
  );
}
