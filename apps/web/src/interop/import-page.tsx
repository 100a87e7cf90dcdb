import { base64Of } from "../ui/base64.ts";
import "./interop.css";
import type { ImportProgress, ImportResult } from "@offshoot/rpc/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleCheck, FileUp, FolderInput, MessageSquareText } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Folded } from "../code/code.tsx";
import { interop } from "../data/api.ts";
import { refresh, useSessionInfo } from "../data/queries.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { Notice } from "../ui/states.tsx";
import { baseName, counted, size, titleOf } from "../ui/words.ts";
import { importSourcesQuery, TOOLS, useDropped } from "./sources.ts";

/** With base64, this fits in one request. */
const MOST_BYTES = 47 * 2 ** 20;

export default function ImportPage(): ReactNode {
  const stores = useQuery(importSourcesQuery).data?.stores;
  const found = stores?.reduce((sum, { fileCount }) => sum + fileCount, 0) ?? 0;
  const [progress, setProgress] = useState<ImportProgress>();
  const stopping = useRef<AbortController>(null);
  const picker = useRef<HTMLInputElement>(null);
  const importing = useMutation({
    networkMode: "always",
    mutationFn: (files: File[] | "all") => {
      setProgress(undefined);
      stopping.current = new AbortController();
      const options = { signal: stopping.current.signal, onProgress: setProgress };
      return files === "all" ? interop.import({ all: true }, options) : upload(files, options);
    },
    onSettled: () => refresh("sessions"),
  });
  const { files: dropped } = useDropped();
  const { isPending } = importing;
  const takeDropped = useEffectEvent((): void => {
    const { files } = useDropped.getState();
    useDropped.setState({ files: [] });
    if (files.length > 0) importing.mutate(files);
  });
  useEffect(() => {
    if (dropped.length > 0 && !isPending) takeDropped();
  }, [dropped, isPending]);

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
            busy={isPending}
            onClick={() => importing.mutate("all")}
          >
            Import all
          </Button>
          <Button look="outline" icon={FileUp} disabled={isPending} onClick={() => picker.current?.click()}>
            Choose files…
          </Button>
          <small>Or drop them anywhere in the app.</small>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              useDropped.setState({ files: [...(target.files ?? [])] });
              target.value = "";
            }}
          />
        </div>
        {isPending && (
          <div className="import-actions">
            <progress aria-label="Importing" value={progress?.bytesDone} max={progress?.bytesTotal || 1} />
            {progress && <small>{`${progress.done} of ${counted(progress.total, "file")}`}</small>}
            <Button look="outline" onClick={() => stopping.current?.abort()}>
              Stop
            </Button>
          </div>
        )}
        <Failure error={importing.error} />
        {importing.data && <Outcome {...importing.data} />}
      </div>
    </>
  );
}

/** As many in one request as fit, since a fork of Codex's may need its parent beside it. */
async function upload(
  files: readonly File[],
  options: Parameters<typeof interop.import>[1],
): Promise<ImportResult> {
  const total: ImportResult = { imported: [], warnings: [], failed: [], stopped: false };
  const batches: File[][] = [];
  for (const file of files) {
    const last = batches.at(-1);
    if (file.size > MOST_BYTES) {
      const message = `${file.name} is ${size(file.size)}, and a browser can send ${size(MOST_BYTES)}. Use \`offshoot import\`, which has no limit.`;
      total.failed.push({ source: file.name, code: "LIMIT_EXCEEDED", message });
    } else if (last && last.reduce((sum, each) => sum + each.size, file.size) <= MOST_BYTES) last.push(file);
    else batches.push([file]);
  }
  for (const batch of batches) {
    const encoded = await Promise.all(
      batch.map(async (file) => ({ name: file.name, base64: await base64Of(file) })),
    );
    const { imported, warnings, failed } = await interop.import({ files: encoded }, options);
    total.imported.push(...imported);
    total.warnings.push(...warnings);
    total.failed.push(...failed);
  }
  return total;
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
