import type { Run, Step, WireSessionInfo } from "@offshoot/client";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ArrowRight, GitFork, UnfoldVertical, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { fork, useIsForking } from "../actions/forks.ts";
import { Markdown } from "../code/markdown.tsx";
import { textOf } from "../conversation/blocks.tsx";
import { reader, server } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Failure } from "../ui/problems.tsx";
import { attempt } from "../ui/toasts.tsx";
import { VirtualList } from "../ui/virtual-list.tsx";
import { counted, forkPointName, titleOf } from "../ui/words.ts";
import { placeOf, stepText } from "./run-card.tsx";

const DRAWN_AHEAD_PIXELS = 600;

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

  // The map has only the two ends of a long run.
  const [isUnfolded, setUnfolded] = useState(false);
  const leftOut = run.stepCount - run.steps.length;
  const entryId = run.steps[0]?.id ?? "";
  const whole = useQuery({
    queryKey: ["run", session.id, entryId, last],
    queryFn: () => server.get_run({ sessionId: session.id, entryId }),
    enabled: isUnfolded,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const items: (Step | "gap")[] = [...(whole.data ?? run).steps];
  if (leftOut > 0 && !whole.data) items.splice(items.length / 2, 0, "gap");
  const gap = (
    <div key="gap" className="preview-step preview-gap">
      <Button
        look="outline"
        icon={UnfoldVertical}
        busy={whole.isFetching}
        onClick={() => (isUnfolded ? whole.refetch() : setUnfolded(true))}
      >
        Show {counted(leftOut, "more turn")}
      </Button>
      <Failure error={whole.error} />
    </div>
  );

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
        {session.parentSessionId && <p>Forked from {forkPointName(session)}</p>}
      </div>
      <VirtualList as="ol" item="li" scrollRef={panel} data={items} bufferSize={DRAWN_AHEAD_PIXELS}>
        {(step) =>
          step === "gap" ? (
            gap
          ) : (
            <PreviewStep key={step.id} run={run} step={step} agent={agentsOf([step])} session={session} />
          )
        }
      </VirtualList>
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
    <div className="preview-step">
      <small>
        Turn {step.turn}
        {agent && ` · ${agent}`}
      </small>
      <p>{stepText(step)}</p>
      <div>
        <Link className="button button-outline" data-takes-focus to={placeOf(run, step)}>
          <ArrowRight /> Go there
        </Link>
        <Button look="outline" icon={GitFork} busy={isForking} onClick={() => attempt(forkAfter)}>
          Fork after it
        </Button>
      </div>
    </div>
  );
}
