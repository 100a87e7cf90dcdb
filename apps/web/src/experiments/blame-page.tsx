import type { Blame, BlameBlock } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { GitMerge, MessageSquareText } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { FileLine } from "../code/code.tsx";
import { useTokens } from "../code/highlight.ts";
import { languageOf } from "../code/languages.ts";
import { useSessionInfo } from "../data/queries.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { Link } from "../ui/link.tsx";
import { CannotShow } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { VirtualList } from "../ui/virtual-list.tsx";
import { titleOf } from "../ui/words.ts";
import { causeName } from "./cause-name.ts";
import { experiments } from "./data.ts";

export function BlamePage({
  sessionId,
  leafId,
  file,
}: {
  sessionId: string;
  leafId?: string;
  file: string;
}): ReactNode {
  const session = useSessionInfo(sessionId);
  const { data, error } = useQuery({
    queryKey: ["blame", sessionId, leafId, file],
    queryFn: () => experiments.blame(sessionId, file, { leafId }),
    gcTime: 0,
  });
  return (
    <>
      <PageHeader
        title={file}
        facts={<span>The turn that last wrote each line{session && `, in ${titleOf(session)}`}</span>}
      >
        <Link className="button button-quiet" to={{ session: sessionId, branch: leafId }}>
          <MessageSquareText /> <span className="wide-only">Conversation</span>
        </Link>
      </PageHeader>
      {data ? (
        <Lines {...data} ownId={sessionId} />
      ) : error ? (
        <CannotShow title="This file could not be traced" error={error} />
      ) : (
        <Loading>Tracing the lines…</Loading>
      )}
    </>
  );
}

function Lines({ path, blocks, ownId }: Blame & { ownId: string }): ReactNode {
  const lines = useMemo(
    () =>
      blocks.flatMap((block) => block.lines.map((text, offset) => ({ block, text, isFirst: offset === 0 }))),
    [blocks],
  );
  const tokens = useTokens(
    useMemo(() => lines.map(({ text }) => text).join("\n"), [lines]),
    languageOf(path),
  );
  return (
    <section className="code blame" aria-label="Lines" tabIndex={0}>
      {lines.length === 0 && "The file is empty."}
      <VirtualList data={lines}>
        {({ block, text, isFirst }, index) => (
          <div
            key={index}
            className="blame-line"
            data-first={isFirst || undefined}
            data-written={block.entryId !== null || undefined}
          >
            <Origin block={block} line={index + 1} isFirst={isFirst} isOwn={block.sessionId === ownId} />
            <span className="diff-number">{index + 1}</span>
            <FileLine text={text} tokens={tokens?.[index]} />
          </div>
        )}
      </VirtualList>
    </section>
  );
}

function Origin({
  block,
  line,
  isFirst,
  isOwn,
}: {
  block: BlameBlock;
  line: number;
  isFirst: boolean;
  isOwn: boolean;
}): ReactNode {
  const { sessionId, entryId, text, merged } = block;
  const name = `${causeName(block)}${merged ? " of a merged fork" : isOwn ? "" : " of an ancestor"}`;
  if (entryId === null)
    return (
      <span className="blame-origin" title={name}>
        {isFirst && name}
      </span>
    );
  return (
    <Link
      className="blame-origin"
      to={{ session: sessionId, entry: entryId }}
      title={`${name}: ${text}`}
      aria-label={isFirst ? undefined : `Line ${line}. ${name}: ${text}`}
      tabIndex={isFirst ? 0 : -1}
    >
      {isFirst && (
        <>
          {merged && <GitMerge role="img" aria-label="Merged" />}
          <strong>{causeName(block)}</strong> {text}
        </>
      )}
    </Link>
  );
}
