import type { Restored } from "@offshoot/rpc/client";
import type { Position } from "@offshoot/session-format";
import { useQuery } from "@tanstack/react-query";
import { CameraOff, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { agent, explain } from "../data/api.ts";
import { refresh } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { type Answers, ask, Modal } from "../ui/overlay.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { Loading, Notice } from "../ui/states.tsx";
import { attempt, notify } from "../ui/toasts.tsx";
import { counted } from "../ui/words.ts";
import { FileChanges } from "./file-changes.tsx";

const WORDS = { added: "put back", modified: "change", deleted: "delete" };

interface Request {
  sessionId: string;
  title: string;
  to: { entryId: string; position: Position } | "undo";
  /** Takes the conversation back to the same point. With this, the user chooses either or both. */
  moveConversation?(): Promise<void>;
}

interface Options {
  dryRun?: boolean;
  patches?: boolean;
  force?: boolean;
  expectedPlanId?: string;
}

/** Shows what a restore would change, and does it if the user agrees. */
export function offerRestore(request: Request): Promise<unknown> {
  return ask((answers) => <RestoreDialog {...request} {...answers} />);
}

async function restore(
  { sessionId, to }: Pick<Request, "sessionId" | "to">,
  options: Options,
): Promise<Restored> {
  const client = agent(sessionId);
  const { data } = await (to === "undo"
    ? client.post({ type: "undo_restore", ...options })
    : client.post({ type: "restore", ...to, ...options }));
  if (options.dryRun) return data;
  void refresh("drift");
  const undo = { name: "Undo", run: () => restore({ sessionId, to: "undo" }, {}) };
  const count = counted(data.files.length, "file");
  if (to === "undo") notify(`Undid the restore of ${count}.`);
  else notify(`Restored ${count}.`, { action: undo });
  return data;
}

function RestoreDialog({ done, title, moveConversation, ...request }: Request & Answers<never>): ReactNode {
  const [force, setForce] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const [isBusy, setBusy] = useState(false);
  const preview = useQuery({
    queryKey: ["restore", request, force],
    queryFn: () => restore(request, { dryRun: true, patches: true, force }),
    gcTime: 0,
  });
  const plan = preview.data;
  const canRestore = plan !== undefined && plan.files.length > 0 && plan.conflicts.length === 0;

  const confirm = async (files: boolean, conversation: boolean): Promise<void> => {
    setBusy(true);
    try {
      if (files) await restore(request, { force, expectedPlanId: plan?.planId });
      done();
      if (conversation && moveConversation) await attempt(moveConversation);
    } catch (error) {
      setFailure(error);
      setBusy(false);
      void preview.refetch();
    }
  };

  return (
    <Modal title={title} shape="medium" onClose={done}>
      <div className="modal-body restore-plan" tabIndex={0}>
        <Failure error={failure} />
        {preview.error && (
          <Notice icon={CameraOff} tone="warning" role="status">
            {explain(preview.error)}
          </Notice>
        )}
        {preview.isPending && <Loading>Looking at the files…</Loading>}
        {plan && <Plan {...plan} />}
        {(force || Boolean(plan?.conflicts.length)) && (
          <label className="check">
            <input type="checkbox" checked={force} onChange={({ target }) => setForce(target.checked)} />
            Lose the other edits where they conflict. Undo brings them back.
          </label>
        )}
      </div>
      <div className="modal-actions modal-foot">
        {moveConversation && (
          <Button look="outline" disabled={isBusy} onClick={() => confirm(false, true)}>
            Conversation only
          </Button>
        )}
        <Button
          look={moveConversation ? "outline" : "primary"}
          disabled={!canRestore || isBusy}
          onClick={() => confirm(true, false)}
        >
          {moveConversation ? "Files only" : "Restore the files"}
        </Button>
        {moveConversation && (
          <Button look="primary" disabled={!canRestore} busy={isBusy} onClick={() => confirm(true, true)}>
            Both
          </Button>
        )}
      </div>
    </Modal>
  );
}

function Plan({ planId, files, conflicts, kept, warnings }: Restored): ReactNode {
  const notes = [...warnings, ...kept.map(({ path, reason }) => `${path} is left as it is (${reason}).`)];
  return (
    <>
      <p>
        {files.length + conflicts.length === 0
          ? "No file would change: this session has done nothing to them since."
          : "Only this session's changes are taken back. Yours and other sessions' are kept, and it can be undone."}
      </p>
      {conflicts.length > 0 && (
        <Notice icon={TriangleAlert} tone="error" role="alert">
          Someone else has changed these too, in a way that cannot be merged: {conflicts.join(", ")}
        </Notice>
      )}
      <Warnings warnings={notes} />
      {files.length > 0 && <FileChanges id={planId} files={files} words={WORDS} />}
    </>
  );
}
