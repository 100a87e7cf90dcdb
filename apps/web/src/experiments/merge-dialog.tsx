import type { MergeResult } from "@offshoot/rpc/client";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { go } from "../data/place.ts";
import { refresh, useSessionInfo } from "../data/queries.ts";
import { FileChanges } from "../files/file-changes.tsx";
import { Button } from "../ui/button.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { Loading, Notice } from "../ui/states.tsx";
import { notify } from "../ui/toasts.tsx";
import { counted, dollars, titleOf } from "../ui/words.ts";
import { experiments } from "./data.ts";

const WORDS = { added: "add", modified: "change", deleted: "delete" };

export default function MergeDialog({
  forkId,
  undo,
  done,
}: { forkId: string; undo: boolean } & Answers<never>): ReactNode {
  const fork = useSessionInfo(forkId);
  const parent = useSessionInfo(fork?.parentSessionId);
  const [markers, setMarkers] = useState(false);
  const [edited, setEdited] = useState<string>();
  const send = undo ? experiments.undoMerge : experiments.merge;
  const preview = useQuery({
    queryKey: ["merge", forkId, undo, markers],
    queryFn: () => send(forkId, { dryRun: true, patches: true, markers }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const plan = preview.data;
  const canGoOn = plan !== undefined && plan.brings !== "nothing" && (markers || plan.conflicts.length === 0);
  const written = useQuery({
    queryKey: ["merge summary", forkId],
    queryFn: ({ signal }) => experiments.summariseMerge(forkId, signal),
    enabled: canGoOn && !undo && edited === undefined,
    gcTime: 0,
  });
  const summary = edited ?? written.data?.text ?? plan?.summary ?? "";
  const isWriting = written.isFetching && edited === undefined;

  const merging = useMutation({
    networkMode: "always",
    mutationFn: () => send(forkId, { markers, expectedPlanId: plan?.planId, ...(!undo && { summary }) }),
    onError: () => preview.refetch(),
    onSuccess: (result) => arrive(forkId, result, undo),
  });

  const names = `“${fork ? titleOf(fork) : "the fork"}” into “${parent ? titleOf(parent) : "its parent"}”`;
  const author = isWriting
    ? "A model is writing it…"
    : written.data?.model && edited === undefined
      ? `Written by ${written.data.model}, for ${dollars(written.data.cost)}.`
      : "";
  return (
    <Modal title={undo ? `Undo the last merge of ${names}` : `Merge ${names}`} shape="medium" onClose={done}>
      <div className="modal-body restore-plan" tabIndex={0}>
        <Failure error={merging.error ?? preview.error} />
        {preview.isPending && <Loading>Looking at the files…</Loading>}
        {plan && <Plan {...plan} undo={undo} />}
        {(markers || Boolean(plan?.conflicts.length)) && (
          <label className="check">
            <input type="checkbox" checked={markers} onChange={({ target }) => setMarkers(target.checked)} />
            Go on, and leave conflict markers in the files
          </label>
        )}
        {canGoOn && !undo && (
          <label className="field">
            What the parent's model will be told. {author}
            <textarea rows={6} value={summary} onChange={({ target }) => setEdited(target.value)} />
          </label>
        )}
        <Warnings warnings={written.data?.warnings ?? []} />
        {plan?.files[0] && <FileChanges id={plan.planId} files={plan.files} words={WORDS} />}
      </div>
      <div className="modal-actions modal-foot">
        <Button look="outline" onClick={() => done()}>
          Cancel
        </Button>
        <Button
          look="primary"
          disabled={!canGoOn}
          busy={merging.isPending || preview.isFetching || isWriting}
          onClick={() => merging.mutate()}
        >
          {undo ? "Undo the merge" : "Merge"}
        </Button>
      </div>
    </Modal>
  );
}

/** Shows the parent, with the entry that it has been given. */
async function arrive(
  forkId: string,
  { parentId, entryId, changed }: MergeResult,
  wasUndo: boolean,
): Promise<void> {
  await refresh("session", parentId);
  go({ session: parentId, entry: entryId ?? undefined });
  const undo = { name: "Undo", run: async () => arrive(forkId, await experiments.undoMerge(forkId), true) };
  notify(
    `${wasUndo ? "Undid the merge" : "Merged"}: ${counted(changed.length, "file")} changed.`,
    wasUndo ? {} : { action: undo },
  );
}

function Plan({
  brings,
  root,
  files,
  conflicts,
  kept,
  warnings,
  undo,
}: MergeResult & { undo: boolean }): ReactNode {
  const what = {
    nothing: "The fork has nothing new.",
    findings: undo
      ? "No file changes. The parent's model forgets what it was told."
      : "The fork has no files of its own, so only its findings are merged.",
    "files and findings": `${counted(files.length, "file")} will change in ${root}. Edits made there since are kept${undo ? "" : ", and it can be undone"}.`,
  }[brings];
  return (
    <>
      {conflicts.length === 0 && <p className="plain">{what}</p>}
      {conflicts.length > 0 && (
        <Notice icon={TriangleAlert} tone="error" role="alert">
          Both sides have changed these, in a way that cannot be merged: {conflicts.join(", ")}.{" "}
          {!undo &&
            "If the fork replaces what the parent did after the cut, go back there in the parent first."}
        </Notice>
      )}
      <Warnings
        warnings={[...warnings, ...kept.map(({ path, reason }) => `${path} is left as it is (${reason}).`)]}
      />
    </>
  );
}
