import "./handoff.css";
import type { Handoff, Transcript } from "@offshoot/client";
import type { Point } from "@offshoot/session-format";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { server } from "../data/api.ts";
import { go } from "../data/place.ts";
import { refresh } from "../data/queries.ts";
import { advanceSetUp, RunningSetUp, type SetUpSoFar } from "../set-up/running-set-up.tsx";
import { SetUpField, setUpIn } from "../set-up/set-up-offer.tsx";
import { Button } from "../ui/button.tsx";
import { Check, Radios } from "../ui/check.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { ToCopy } from "../ui/to-copy.tsx";

type Agent = Handoff["agent"];

const AGENTS: Record<Agent, string> = { claude: "Claude Code", codex: "Codex", pi: "pi" };

interface HandoffQuestion {
  transcript: Transcript;
  point: Point;
  /** The folder to go on in, where the session's own is not on this machine. */
  cwd?: string;
}

export default function HandoffDialog({
  transcript: { info },
  point,
  cwd,
  done,
}: HandoffQuestion & Answers<never>): ReactNode {
  const [agent, setAgent] = useState<Agent>(info.imported?.from === "codex" ? "codex" : "claude");
  const [worktree, setWorktree] = useState(false);
  const [setUp, setSetUp] = useState<SetUpSoFar>();
  const stopping = useRef<AbortController>(null);
  const where = { sessionId: info.id, ...point };
  const { data: preview, isLoading } = useQuery({
    queryKey: ["worktree preview", where],
    queryFn: () => server.preview_worktree(where),
    enabled: worktree,
    gcTime: 0,
  });
  const offer = worktree && preview?.suggestedSetUp ? { preview, cwd: info.cwd } : undefined;
  const handing = useMutation({
    mutationFn: (form: FormData) => {
      stopping.current = new AbortController();
      return server.handoff(
        { ...where, agent, cwd, worktree, setup: offer && setUpIn(form, offer) },
        {
          signal: stopping.current.signal,
          onProgress: (progress) => setSetUp((earlier) => advanceSetUp(earlier, progress)),
        },
      );
    },
    onSuccess: () => refresh("sessions"),
    onSettled: () => setSetUp(undefined),
  });
  if (handing.data)
    return (
      <Modal title={`Continue in ${AGENTS[handing.data.agent]}`} shape="medium" onClose={done}>
        <HandedOver handoff={handing.data} done={done} />
      </Modal>
    );
  return (
    <Modal title="Continue in…" shape="medium" onClose={done}>
      <form
        className="modal-body handoff"
        onSubmit={(event) => {
          event.preventDefault();
          if (!handing.isPending) handing.mutate(new FormData(event.currentTarget));
        }}
      >
        <p>
          The agent gets the conversation up to here as a new session of its own, which is a fork of this one.
        </p>
        <fieldset className="check-row" aria-label="Agent">
          <Radios name="agent" choices={AGENTS} chosen={agent} onChoose={setAgent} />
        </fieldset>
        {cwd === undefined && (
          <Check checked={worktree} onChange={setWorktree}>
            In a new folder, with the files as they {point.entryId ? "were at this point" : "are now"}
          </Check>
        )}
        {offer && <SetUpField {...offer} />}
        <RunningSetUp setUp={setUp} onStop={() => stopping.current?.abort()} />
        {handing.isError && stopping.current?.signal.aborted ? (
          <p role="status">The set-up was stopped, so no session was made.</p>
        ) : (
          <Failure error={handing.error} />
        )}
        <div className="modal-actions">
          <Button look="outline" onClick={() => done()}>
            Cancel
          </Button>
          <Button look="primary" type="submit" busy={handing.isPending} disabled={isLoading}>
            {handing.isPending && worktree ? "Copying the files…" : "Make the session"}
          </Button>
        </div>
      </form>
    </Modal>
  );
}

function HandedOver({ handoff, done }: { handoff: Handoff } & Answers<never>): ReactNode {
  const { command, selectedText, notes, leftOut, sessionId } = handoff;
  return (
    <div className="modal-body handoff">
      <p role="status">The session is ready. Run this in a terminal:</p>
      <ToCopy text={command} label="Copy the command" />
      {selectedText && (
        <>
          <p>It ends just before this prompt:</p>
          <ToCopy text={selectedText} label="Copy the prompt" />
        </>
      )}
      <Warnings warnings={[...notes, ...leftOut]} />
      <div className="modal-actions">
        <Button look="outline" onClick={() => go({ session: sessionId })}>
          Show it here
        </Button>
        <Button look="primary" autoFocus onClick={() => done()}>
          Done
        </Button>
      </div>
    </div>
  );
}
