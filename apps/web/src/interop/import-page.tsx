import "./interop.css";
import type { ImportResult } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { CircleCheck, CirclePause, FileUp, FolderInput, MessageSquareText } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Folded } from "../code/code.tsx";
import { useSessionInfo } from "../data/queries.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { Notice } from "../ui/states.tsx";
import { baseName, counted, titleOf } from "../ui/words.ts";
import { startImport, useImporting } from "./importing.ts";
import { importSourcesQuery, TOOLS } from "./sources.ts";

export default function ImportPage(): ReactNode {
  const stores = useQuery(importSourcesQuery).data?.stores;
  const found = stores?.reduce((sum, { fileCount }) => sum + fileCount, 0) ?? 0;
  const picker = useRef<HTMLInputElement>(null);
  const isRunning = useImporting(({ running }) => running !== undefined);
  const ended = useImporting((state) => state.ended);

  return (
    <>
      <PageHeader title="Import" />
      <div className="page import">
        <p>
          Sessions from Claude Code and Codex become ordinary ones, which any model can carry on. Their own
          files are only read, and importing again adds only what is new.
        </p>
        <ul className="listing" aria-label="On this machine">
          {stores?.map(({ format, folders, fileCount }) => (
            <li key={format}>
              <FolderInput />
              <div className="listing-text">
                <strong>{TOOLS[format]}</strong>
                <small className="plain">{folders.at(-1)}</small>
              </div>
              <span className="listing-size">{counted(fileCount, "file")}</span>
            </li>
          ))}
        </ul>
        <div className="import-actions">
          <Button
            look="primary"
            icon={FolderInput}
            disabled={found === 0}
            busy={isRunning}
            onClick={() => startImport("all")}
          >
            Import all
          </Button>
          <Button look="outline" icon={FileUp} disabled={isRunning} onClick={() => picker.current?.click()}>
            Choose files…
          </Button>
          <small>Or drop them anywhere in the app.</small>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              if (target.files?.length) startImport([...target.files]);
              target.value = "";
            }}
          />
        </div>
        <Failure error={ended?.error} />
        {ended?.wasStopped && (
          <Notice icon={CirclePause} role="status">
            The import was stopped. The sessions that were whole are kept, and importing again goes on from
            there.
          </Notice>
        )}
        {ended?.result && <Outcome {...ended.result} />}
      </div>
    </>
  );
}

function Outcome({ imported, warnings, failed }: ImportResult): ReactNode {
  const tally = (status: string): string =>
    `${imported.filter((each) => each.status === status).length} ${status}`;
  const main = imported.filter(({ subagent }) => !subagent);
  const shown =
    main.length > 0
      ? main.toSorted((a, b) => Number(a.status === "unchanged") - Number(b.status === "unchanged"))
      : imported;
  const problems = [
    ...failed.map(({ message }) => message),
    ...warnings.map(({ source, message, count }) => `${baseName(source)}: ${message} ${count} found.`),
  ];
  return (
    <>
      <Notice icon={CircleCheck} role="status" tone={imported.length > 0 ? "plain" : "warning"}>
        {counted(imported.length, "session")}: {["new", "updated", "unchanged"].map(tally).join(", ")}.
        {failed.length > 0 && ` ${counted(failed.length, "file")} could not be imported.`}
      </Notice>
      <Folded lines={problems} limit={4} noun="warning">
        {(some) => <Warnings warnings={some} />}
      </Folded>
      {shown.length > 0 && (
        <Folded lines={shown} limit={10} noun="session">
          {(some) => (
            <ul className="listing" aria-label="Imported">
              {some.map((session) => (
                <Imported key={session.source + session.sessionId} {...session} />
              ))}
            </ul>
          )}
        </Folded>
      )}
    </>
  );
}

function Imported({ sessionId, source, format, status, cwd }: ImportResult["imported"][number]): ReactNode {
  const session = useSessionInfo(sessionId);
  return (
    <li>
      <MessageSquareText />
      <Link to={{ session: sessionId }} className="listing-text">
        <strong>{session ? titleOf(session) : baseName(source)}</strong>
        <span className="facts">
          <span>{TOOLS[format]}</span>
          <span>{baseName(cwd)}</span>
          <span>{status}</span>
        </span>
      </Link>
    </li>
  );
}
