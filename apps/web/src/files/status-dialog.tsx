import { useQuery } from "@tanstack/react-query";
import { Files, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { offerCommit, showPullRequest } from "../actions/commits.tsx";
import { explain, server } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Loading, Notice } from "../ui/states.tsx";
import { counted, someOf } from "../ui/words.ts";
import { FileChanges } from "./file-changes.tsx";
import { KeptFiles } from "./kept-files.tsx";
import { offerRestore } from "./restore-dialog.tsx";

const WORDS = { added: "added", modified: "changed", deleted: "deleted" };

/** All that a session has changed and not taken back, and where the files differ from the conversation. */
export default function StatusDialog({ sessionId, done }: { sessionId: string } & Answers<never>): ReactNode {
  const { data, error, isPending } = useQuery({
    queryKey: ["drift", "status", sessionId],
    queryFn: () =>
      Promise.all([server.get_status({ sessionId }), server.get_diff({ sessionId, patches: true })]),
    staleTime: 0,
    gcTime: 0,
  });
  const [status, diff] = data ?? [];
  const ahead = status?.ahead.map(({ path }) => path) ?? [];
  const others = (status?.drift ?? []).map(({ path }) => path).filter((path) => !ahead.includes(path));
  const entryId = status?.leafId;
  const bringAlong = entryId && (
    <Button
      look="outline"
      onClick={() => {
        done();
        return offerRestore({ sessionId, title: "Bring the files along", to: { entryId, position: "at" } });
      }}
    >
      Restore them…
    </Button>
  );
  return (
    <Modal title="What this session has changed" shape="medium" onClose={done}>
      <div className="modal-body restore-plan" tabIndex={0}>
        {isPending && <Loading>Looking at the files…</Loading>}
        {(error ? [explain(error)] : (status?.warnings ?? [])).map((warning) => (
          <Notice key={warning} icon={TriangleAlert} tone="warning" role="status">
            {warning}
          </Notice>
        ))}
        {ahead.length > 0 && (
          <Notice icon={Files} tone="warning" role="status" actions={bringAlong}>
            Turns on another branch changed these, and the agent does not know: {someOf(ahead)}.
          </Notice>
        )}
        {others.length > 0 && (
          <Notice icon={Files} role="status">
            Changed since the conversation left them: {someOf(others)}.
          </Notice>
        )}
        {diff && (
          <>
            <p>
              {diff.files.length > 0
                ? `${counted(diff.files.length, "file")}, without your edits between turns or what has been taken back.`
                : "It has no changes to show."}
            </p>
            <KeptFiles title="Changed, and not shown" kept={diff.unshown} />
            <FileChanges id={`${sessionId} changes`} files={diff.files} words={WORDS} />
          </>
        )}
      </div>
      <div className="modal-actions modal-foot">
        <Button look="outline" onClick={() => showPullRequest(sessionId)}>
          Pull request text…
        </Button>
        <Button look="primary" onClick={() => offerCommit(sessionId)}>
          Commit…
        </Button>
      </div>
    </Modal>
  );
}
