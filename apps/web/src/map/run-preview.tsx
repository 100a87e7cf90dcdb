import type { Run, Step, WireSessionInfo } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { ArrowRight, GitFork, X } from "lucide-react";
import { Fragment, type ReactNode, useEffect, useRef } from "react";
import { fork, useIsForking } from "../actions/forks.ts";
import { Markdown } from "../code/markdown.tsx";
import { textOf } from "../conversation/blocks.tsx";
import { reader } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { attempt } from "../ui/toasts.tsx";
import { counted, forkPlace, titleOf } from "../ui/words.ts";
import { placeOf, stepText } from "./run-card.tsx";

interface RunPreviewProps {
  run: Run;
  session: WireSessionInfo;
  hue: number;
  /** Who ran some steps. Empty in a family that is all pi's. */
  agentsOf(steps: readonly Step[]): string;
  onClose(): void;
}

/** The turns of a folded run, and how it ends. */
export function RunPreview({ run, session, hue, agentsOf, onClose }: RunPreviewProps): ReactNode {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    panel.current?.focus();
  }, []);
  const last = run.steps.at(-1)?.lastId;
  const ending = useQuery({
    queryKey: ["ending", session.id, last],
    queryFn: async () =>
      (await reader(session.id).rows({ last: last ?? "", count: 1 })).rows.map(textOf).join(""),
    enabled: last !== undefined,
  }).data;
  const leftOut = run.stepCount - run.steps.length;

  return (
    <section
      ref={panel}
      className="preview"
      aria-label="Preview"
      tabIndex={-1}
      data-hue={hue}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <div className="preview-head">
        <h2>
          <Link to={{ session: session.id }}>{titleOf(session)}</Link>
        </h2>
        {session.parentSessionId && <p>Forked from {forkPlace(session)}</p>}
      </div>
      <ol>
        {run.steps.map((step, index) => (
          <Fragment key={step.id}>
            {leftOut > 0 && index === run.steps.length / 2 && (
              <li className="preview-gap">{counted(leftOut, "more turn")}</li>
            )}
            <PreviewStep run={run} step={step} agent={agentsOf([step])} session={session} />
          </Fragment>
        ))}
      </ol>
      {ending && (
        <div className="preview-ending">
          <h3>It ends with</h3>
          <Markdown text={ending} />
        </div>
      )}
      <Button icon={X} label="Close the preview" className="modal-close" onClick={onClose} />
    </section>
  );
}

function PreviewStep({
  run,
  step,
  agent,
  session,
}: Pick<RunPreviewProps, "run" | "session"> & { step: Step; agent: string }): ReactNode {
  const isForking = useIsForking(step.id);
  const forkAfter = async (): Promise<void> =>
    fork(await reader(session.id).transcript(), { entryId: step.lastId, position: "at" }, step.id);
  return (
    <li>
      <small>
        Turn {step.turn}
        {agent && ` · ${agent}`}
      </small>
      <p>{stepText(step)}</p>
      <div>
        <Link className="button button-outline" to={placeOf(run, step)}>
          <ArrowRight /> Go there
        </Link>
        <Button look="outline" icon={GitFork} busy={isForking} onClick={() => attempt(forkAfter)}>
          Fork after it
        </Button>
      </div>
    </li>
  );
}
