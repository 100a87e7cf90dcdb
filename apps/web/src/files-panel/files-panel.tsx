import "./files-panel.css";
import type { SessionDiff } from "@offshoot/client";
import {
  GitCommitHorizontal,
  GitPullRequest,
  Maximize2,
  MessageSquarePlus,
  Minimize2,
  X,
} from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import { offerCommit, showPullRequest } from "../actions/commits.tsx";
import { explain } from "../data/api.ts";
import { getDraft, updateDraft } from "../data/drafts.ts";
import { useShownDraft } from "../data/edit.ts";
import { useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { Loading } from "../ui/states.tsx";
import { counted } from "../ui/words.ts";
import { ChangeNotices } from "./change-notices.tsx";
import { type Comment, changeComments, isWritten, promptOf, useComments } from "./comments.ts";
import { fromFolder, useChanges, useFreshFiles } from "./data.ts";
import { FileList } from "./file-list.tsx";
import { FileView } from "./file-view.tsx";
import { PANEL_BUTTON_ID, type Panel, usePanel } from "./open.ts";
import { ProjectTree } from "./project-tree.tsx";
import { Switch } from "./switch.tsx";
import { flatRows } from "./tree.ts";

const LISTS: Record<Panel["list"], string> = {
  session: "This session",
  branch: "This branch",
  all: "All files",
};

/** The project's files, and what the session has done to them. */
export default function FilesPanel(): ReactNode {
  const transcript = useTranscript();
  const { info, leafId } = transcript;
  const { list, isWide } = usePanel();
  const { draftKey } = useShownDraft();
  useFreshFiles(transcript);
  const scope = list === "branch" ? (leafId ?? "") : undefined;
  const { data: diff, error } = useChanges(info.id, scope);
  const changes = useMemo(
    () => new Map(diff?.files.map((change) => [fromFolder(diff.subfolder, change.path), change])),
    [diff],
  );
  const comments = useComments(info.id).filter(isWritten);
  // A file with comments stays in the list, so that none is sent unseen.
  const listed = [
    ...new Set([...changes.keys(), ...(diff || error ? comments : []).map(({ path }) => path)]),
  ];
  const [chosen, choose] = useState<string>();
  const selected = list === "all" || (chosen && listed.includes(chosen)) ? chosen : listed[0];

  return (
    <aside className="files-panel" aria-label="Files">
      <h2 className="visually-hidden">Files</h2>
      <div className="panel-bar">
        <Switch
          label="List"
          choices={LISTS}
          chosen={list}
          onChoose={(key) => usePanel.setState({ list: key })}
        />
        <Button
          className="panel-widen"
          icon={isWide ? Minimize2 : Maximize2}
          label={isWide ? "Show the conversation too" : "Widen the files"}
          onClick={() => usePanel.setState({ isWide: !isWide })}
        />
        <Button icon={X} label="Close the files" onClick={close} />
      </div>
      <div className="panel-body">
        <div className="panel-list">
          {list === "all" ? (
            <ProjectTree changes={changes} selected={selected} onSelect={choose} />
          ) : (
            <>
              {!diff && !error && <Loading>Looking at the files…</Loading>}
              {error ? <p role="status">{explain(error)}</p> : diff && <p>{summaryOf(diff, list)}</p>}
              <FileList
                label="Changed files"
                rows={flatRows(listed)}
                changes={changes}
                selected={selected}
                onChoose={({ path }) => choose(path)}
              />
              {diff && <ChangeNotices diff={diff} />}
            </>
          )}
        </div>
        {selected && (
          <FileView
            key={`${list} ${selected}`}
            path={selected}
            change={changes.get(selected)}
            start={diff?.start}
            scope={scope}
            startsWhole={list === "all"}
          />
        )}
      </div>
      <div className="panel-bar panel-foot">
        {comments.length > 0 && (
          <Button
            look="primary"
            icon={MessageSquarePlus}
            disabled={info.static}
            onClick={() => addToPrompt(info.id, draftKey, comments)}
          >
            Add {counted(comments.length, "comment")} to the prompt
          </Button>
        )}
        <Button icon={GitPullRequest} label="Pull request text…" onClick={() => showPullRequest(info.id)} />
        <Button look="outline" icon={GitCommitHorizontal} onClick={() => offerCommit(info.id)}>
          Commit…
        </Button>
      </div>
    </aside>
  );
}

function summaryOf({ files }: SessionDiff, list: "session" | "branch"): string {
  if (files.length === 0) return `This ${list} has no changes to show.`;
  return list === "session"
    ? `${counted(files.length, "file")}, without your edits between turns or what has been taken back.`
    : `${counted(files.length, "file")}, as the turns of this branch left ${files.length === 1 ? "it" : "them"}.`;
}

function close(): void {
  usePanel.setState({ isOpen: false });
  document.getElementById(PANEL_BUTTON_ID)?.focus();
}

/** After whatever is in the composer, where it can be read and changed before it is sent. */
function addToPrompt(sessionId: string, key: string, comments: readonly Comment[]): void {
  const composer = document.querySelector<HTMLTextAreaElement>(".composer textarea");
  flushSync(() => {
    updateDraft(key, {
      text: [getDraft(key).text.trimEnd(), promptOf(comments)].filter(Boolean).join("\n\n"),
    });
    changeComments(sessionId, () => []);
    if (!composer?.checkVisibility({ visibilityProperty: true })) usePanel.setState({ isOpen: false });
  });
  composer?.focus();
}
