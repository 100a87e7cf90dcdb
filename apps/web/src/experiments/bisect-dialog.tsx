import type { Bisection, BisectProgress, Transcript } from "@offshoot/client";
import { useMutation } from "@tanstack/react-query";
import { Bug, CircleCheck, CircleMinus, CircleX, Flag, FolderGit2, Info } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { fork, tipOf, useIsForking } from "../actions/forks.ts";
import { offerRace } from "../actions/race.tsx";
import { Output } from "../code/code.tsx";
import { advanceSetUp, type SetUpSoFar } from "../set-up/running-set-up.tsx";
import { Button, Spinner } from "../ui/button.tsx";
import { CommandLog } from "../ui/command-log.tsx";
import { Field, numberIn, valueIn } from "../ui/field.tsx";
import { Link } from "../ui/link.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { Notice } from "../ui/states.tsx";
import { causeName } from "./cause-name.ts";
import { experiments, useChecks } from "./data.ts";

export default function BisectDialog({
  transcript,
  done,
}: { transcript: Transcript } & Answers<never>): ReactNode {
  const { info, leafId, promptRows } = transcript;
  const [progress, setProgress] = useState<BisectProgress>();
  const [setUp, setSetUp] = useState<SetUpSoFar>();
  const stopping = useRef<AbortController>(null);
  useEffect(() => {
    return () => stopping.current?.abort();
  }, []);
  const search = useMutation({
    mutationFn: (form: FormData) => {
      const [check = "", from] = [valueIn(form, "check"), numberIn(form, "from")];
      useChecks.setState({ [info.cwd]: check });
      setProgress(undefined);
      stopping.current = new AbortController();
      return experiments.bisect(info.id, {
        check,
        leafId: leafId ?? undefined,
        fromId: from ? `@${from}` : undefined,
        setup: valueIn(form, "setup"),
        timeoutSeconds: numberIn(form, "timeout", 60),
        signal: stopping.current.signal,
        onProgress: (latest) => {
          setProgress(latest);
          setSetUp((earlier) => latest.setUp && advanceSetUp(earlier, latest.setUp));
        },
      });
    },
  });
  const checks = search.data?.checks ?? progress?.checks ?? [];

  return (
    <Modal title="Find the turn that broke it" shape="medium" onClose={done}>
      <form
        className="modal-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (!search.isPending) search.mutate(new FormData(event.currentTarget));
        }}
      >
        <div className="modal-body">
          <Field
            label="Check: exit 0 passes, 125 skips, and any other fails"
            name="check"
            required
            placeholder="npm test"
            defaultValue={useChecks.getState()[info.cwd]}
          />
          <div className="fields">
            <Field
              label="From turn"
              name="from"
              type="number"
              min={1}
              max={promptRows.length}
              placeholder="1"
            />
            <Field
              label="Minutes a check"
              name="timeout"
              type="number"
              min={0.01}
              step="any"
              defaultValue={10}
            />
            <Field label="Set-up, if not the usual" name="setup" placeholder="npm ci" />
          </div>
          <Failure error={search.error} />
          {search.data && <Verdict {...search.data} transcript={transcript} />}
          <ul className="probes" aria-label="Checks" aria-live="polite">
            {checks.map(({ after, passed, skipped, timedOut }) => (
              <li key={JSON.stringify(after)} data-outcome={skipped ? "skipped" : passed}>
                {skipped ? <CircleMinus /> : passed ? <CircleCheck /> : <CircleX />}
                {after.kind === "before" ? "The start" : causeName(after)}:{" "}
                {skipped ? "skipped" : passed ? "passes" : timedOut ? "ran out of time" : "fails"}
              </li>
            ))}
            {search.isPending && (
              <li>
                <Spinner /> Checking{progress && `; about ${progress.remaining} to go`}
              </li>
            )}
          </ul>
          {search.isPending && setUp && <CommandLog label="What the set-up prints" text={setUp.output} />}
        </div>
        <div className="modal-actions modal-foot">
          <p>It runs in a scratch worktree, which is not a sandbox.</p>
          {search.isPending && (
            <Button look="outline" onClick={() => stopping.current?.abort()}>
              Stop
            </Button>
          )}
          <Button look={search.data ? "outline" : "primary"} type="submit" busy={search.isPending}>
            Bisect
          </Button>
        </div>
      </form>
    </Modal>
  );
}

function Verdict({
  message,
  entryId,
  suspects,
  evidence,
  warnings,
  transcript,
}: Bisection & { transcript: Transcript }): ReactNode {
  const isForking = useIsForking("bisect");
  const { info, branch } = transcript;
  const actions = entryId && (
    <>
      <Button look="outline" icon={Flag} onClick={() => offerRace(transcript, tipOf(transcript))}>
        Race some fixes
      </Button>
      <Button
        look="primary"
        icon={FolderGit2}
        busy={isForking}
        onClick={() => fork(transcript, { entryId, position: "before" }, "bisect", { worktree: true })}
      >
        Fork just before it
      </Button>
    </>
  );
  return (
    <>
      <Notice icon={entryId ? Bug : Info} role="status" actions={actions}>
        <strong>{message}</strong>
        {suspects.map((cause) => (
          <p key={JSON.stringify(cause)}>
            {cause.entryId ? (
              <Link to={{ session: info.id, branch: branch ?? undefined, entry: cause.entryId }}>
                {causeName(cause)}: {cause.text}
              </Link>
            ) : (
              causeName(cause)
            )}
          </p>
        ))}
      </Notice>
      <Warnings warnings={warnings} />
      {evidence?.output && !evidence.passed && <Output text={evidence.output} fromEnd />}
    </>
  );
}
