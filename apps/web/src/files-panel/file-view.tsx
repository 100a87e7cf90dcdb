import type { FileChange, SessionDiff } from "@offshoot/client";
import { type DiffLine, parseUnifiedDiff } from "@offshoot/session-format/internal/diffs";
import { useQuery } from "@tanstack/react-query";
import { History, MessageCircleQuestion } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { DiffSize } from "../code/diff.tsx";
import { explain, server } from "../data/api.ts";
import { activityOf, useTranscript } from "../data/transcript.ts";
import { offerRestore } from "../files/restore-dialog.tsx";
import { whyNoDiff } from "../files/words.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Loading } from "../ui/states.tsx";
import { AS_NOW, PANEL_KEY, type Scope, useChanges } from "./data.ts";
import { Lines } from "./lines.tsx";
import { Switch } from "./switch.tsx";

const NO_LINES: DiffLine[] = [];

interface FileViewProps {
  /** From the session's folder. */
  path: string;
  /** Set if it is among the changes. */
  change: FileChange | undefined;
  start: SessionDiff["start"];
  scope: Scope;
  startsWhole: boolean;
}

/** One file: its diff, or all of it as it is now. */
export function FileView({ path, change, start, scope, startsWhole }: FileViewProps): ReactNode {
  const transcript = useTranscript();
  const { id: sessionId, cwd } = transcript.info;
  const [chosen, choose] = useState<"diff" | "whole">(startsWhole ? "whole" : "diff");
  const canBeRead = change?.status !== "deleted" && !path.startsWith("../");
  const showsDiff = change && (chosen === "diff" || !canBeRead);
  return (
    <section className="panel-view" aria-label={path}>
      <div className="panel-bar">
        <h3 className="panel-path" title={path}>
          <bdi>{path}</bdi>
        </h3>
        {change && canBeRead && (
          <Switch label="Show" choices={{ diff: "Diff", whole: "File" }} chosen={chosen} onChoose={choose} />
        )}
        {canBeRead && (
          <Link
            className="button button-quiet button-icon"
            to={{ view: "why", project: cwd, target: path }}
            aria-label="Why: find the prompts behind this file"
            title="Why: find the prompts behind this file"
          >
            <MessageCircleQuestion />
          </Link>
        )}
        {change && start && (
          <Button
            icon={History}
            disabled={activityOf(transcript) !== "idle"}
            title="Take back what this session did to this file"
            onClick={() =>
              offerRestore({ sessionId, title: `Restore ${path}`, to: start, only: [change.path] })
            }
          >
            Restore…
          </Button>
        )}
      </div>
      {showsDiff ? <FileDiff path={path} change={change} scope={scope} /> : <WholeFile path={path} />}
    </section>
  );
}

function FileDiff({ path, change, scope }: { path: string; change: FileChange; scope: Scope }): ReactNode {
  const { data, error } = useChanges(useTranscript().info.id, scope, change.path);
  const patch = data?.files[0]?.patch;
  const lines = useMemo(() => (patch ? parseUnifiedDiff(patch) : NO_LINES), [patch]);
  if (!data && !error) return <Loading>Comparing…</Loading>;

  return (
    <>
      <p className="panel-note">
        {patch && !error ? (
          <>
            <DiffSize lines={lines} /> Press a line's number to comment on it.
          </>
        ) : error ? (
          explain(error)
        ) : (
          whyNoDiff(patch)
        )}
      </p>
      <Lines path={path} lines={lines} label="Diff" />
    </>
  );
}

function WholeFile({ path }: { path: string }): ReactNode {
  const { id: sessionId } = useTranscript().info;
  const { data, error } = useQuery({
    queryKey: [...PANEL_KEY, "file", sessionId, path],
    queryFn: ({ signal }) => server.read_file({ sessionId, path }, { signal }),
    ...AS_NOW,
  });
  const texts = error ? undefined : data?.lines;
  const lines = useMemo(
    () => texts?.map((text, index): DiffLine => ({ sign: " ", number: String(index + 1), text })) ?? NO_LINES,
    [texts],
  );
  if (!data && !error) return <Loading>Reading the file…</Loading>;
  return (
    <>
      {error && <p className="panel-note">{explain(error)}</p>}
      <Lines path={path} lines={lines} label="Lines" />
    </>
  );
}
