import type { Restored } from "@offshoot/client";
import type { Position } from "@offshoot/session-format";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CameraOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { announce } from "../actions/operations.tsx";
import { rewind } from "../actions/rewind.tsx";
import { agent, explain } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { Check } from "../ui/check.tsx";
import { type Answers, ask, Modal } from "../ui/overlay.tsx";
import { Failure } from "../ui/problems.tsx";
import { Loading, Notice } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";
import { counted } from "../ui/words.ts";
import { FileChanges } from "./file-changes.tsx";
import { FilePicker } from "./file-picker.tsx";
import { ForceChoice } from "./force-choice.tsx";
import { type Kept, KeptFiles } from "./kept-files.tsx";
import { usePlanWarnings } from "./plan-warnings.tsx";
import { TAKING_BACK } from "./words.ts";

interface Request {
  sessionId: string;
  title: string;
  to: { entryId: string; position: Position } | "undo";
  /** Only these files, from the project's root. */
  only?: string[];
  /** Takes the conversation back to the same point. With this, the user chooses either or both; for both, it calls `rewind`. */
  moveConversation?(rewind?: () => Promise<void>): Promise<void>;
}

interface Options {
  dryRun?: boolean;
  patches?: boolean;
  force?: boolean;
  unfinished?: boolean;
  include?: string[];
  paths?: string[];
  expectedPlanId?: string;
}

/** Shows what a restore would change, and does it if the user agrees. */
export function offerRestore(request: Request): Promise<unknown> {
  return ask((answers) => <RestoreDialog {...request} {...answers} />);
}

async function restore(
  { sessionId, to }: Pick<Request, "sessionId" | "to">,
  { unfinished, include, paths, ...options }: Options,
): Promise<Restored> {
  const client = agent(sessionId);
  const { data } = await (to === "undo"
    ? client.post({ type: "undo_restore", ...options })
    : client.post({ type: "restore", ...to, unfinished, include, paths, ...options }));
  if (options.dryRun) return data;
  const count = counted(data.files.length, "file");
  announce(to === "undo" ? `Undid the restore of ${count}.` : `Restored ${count}.`, {
    operationId: data.operationId,
  });
  return data;
}

function RestoreDialog({ done, title, moveConversation, ...request }: Request & Answers<never>): ReactNode {
  const [force, setForce] = useState(false);
  const [unfinished, setUnfinished] = useState(false);
  const [included, setIncluded] = useState<Kept[]>([]);
  const [failure, setFailure] = useState<unknown>();
  const [isBusy, setBusy] = useState(false);
  /** Set once the user picks among the files: all that there were, and those that are still ticked. */
  const [picked, setPicked] = useState<{ all: string[]; paths: string[] }>();
  const isPartial = picked !== undefined && picked.paths.length < picked.all.length;
  const settings = { force, unfinished, include: included.map(({ path }) => path) };
  const choices = { ...settings, paths: isPartial ? picked.paths : request.only };
  const preview = useQuery({
    queryKey: ["restore", request, choices],
    queryFn: () => restore(request, { dryRun: true, patches: true, ...choices }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const plan = preview.data;
  const warnings = usePlanWarnings(plan);
  const canRestore =
    plan !== undefined &&
    plan.files.length > 0 &&
    picked?.paths.length !== 0 &&
    plan.conflicts.length === 0 &&
    warnings.areAccepted &&
    !preview.isFetching;

  const confirm = async (files: boolean, conversation: boolean): Promise<void> => {
    setBusy(true);
    try {
      const [{ sessionId, to }, expectedPlanId] = [request, plan?.planId];
      if (files && conversation && to !== "undo")
        await moveConversation?.(() =>
          rewind({ sessionId, ...to, ...settings, expectedPlanId }, plan?.warnings ?? []),
        );
      else if (files) await restore(request, { ...choices, expectedPlanId });
      done();
      if (!files && moveConversation) await attempt(() => moveConversation());
    } catch (error) {
      setFailure(error);
      setBusy(false);
      void preview.refetch();
    }
  };

  return (
    <Modal title={title} shape="medium" onClose={done}>
      <div className="modal-body plan-preview" tabIndex={0}>
        <Failure error={failure} />
        {preview.error && (
          <Notice icon={CameraOff} tone="warning" role="status">
            {explain(preview.error)}
          </Notice>
        )}
        {preview.isPending && <Loading>Looking at the files…</Loading>}
        {plan && (
          <>
            <p>{leadOf(plan)}</p>
            <ForceChoice conflicts={plan.conflicts} force={force} onChange={setForce} />
            {warnings.notice}
            {plan.hasUnfinished && (
              // Forcing takes such turns back too.
              <Check checked={unfinished || force} disabled={force} onChange={setUnfinished}>
                Take back the turn that was cut short too. Every change from its start to the next checkpoint,
                or to now, counts as its own, even one of yours.
              </Check>
            )}
            <KeptFiles
              title="Not taken back"
              kept={plan.kept}
              choice={
                request.to === "undo" ? undefined : { verb: "Take back", included, onChange: setIncluded }
              }
            />
            {request.to !== "undo" && (
              <FilePicker
                all={picked?.all ?? [...new Set([...plan.conflicts, ...plan.changed])].sort()}
                paths={picked?.paths}
                onChange={setPicked}
              />
            )}
            {plan.files.length > 0 && picked?.paths.length !== 0 && (
              <FileChanges id={plan.planId} files={plan.files} words={TAKING_BACK} />
            )}
          </>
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
          <Button
            look="primary"
            disabled={!canRestore || isPartial}
            busy={isBusy}
            onClick={() => confirm(true, true)}
          >
            Both
          </Button>
        )}
      </div>
    </Modal>
  );
}

function leadOf({ files, conflicts, kept, warnings }: Restored): string {
  if (files.length + conflicts.length > 0)
    return "Only this session's changes are taken back. Yours and other sessions' are kept, and it can be undone.";
  return kept.length + warnings.length > 0
    ? "No file would change."
    : "No file would change: this session has done nothing to them since.";
}
