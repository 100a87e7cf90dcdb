import type { PullResult } from "@offshoot/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { CloudDownload, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { codeOf, explain, server } from "../data/api.ts";
import { useSessionInfo } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Failure, Warnings } from "../ui/problems.tsx";
import { Notice } from "../ui/states.tsx";
import { Ago } from "../ui/time.tsx";
import { notify } from "../ui/toasts.tsx";
import { counted, someOf } from "../ui/words.ts";
import { offerPush } from "./commands.tsx";
import { refreshShared, useSharedPlaces, useTransfer } from "./data.ts";
import { offerTakeDown } from "./take-down-dialog.tsx";
import { TransferProgress } from "./transfer-progress.tsx";

interface Source {
  cwd: string;
  remote: string | undefined;
}

/** What a remote has, and which of that is new. */
export function RemoteSessions(source: Source): ReactNode {
  const transfer = useTransfer();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["remote sessions", source],
    queryFn: ({ signal }) => server.pull({ ...source, dryRun: true }, transfer.watch(signal)),
    gcTime: 0,
  });
  const pulling = useMutation({
    mutationFn: (sessions: string[]) => server.pull({ ...source, sessions }, transfer.watch()),
    onSuccess: ({ pulled }) =>
      pulled.length > 0 &&
      notify(`Pulled ${counted(pulled.length, "session")}. Your files are as they were.`),
    onSettled: () => void refreshShared(),
  });
  const isBusy = isFetching || pulling.isPending;
  const { pulled = [], unchanged = [], trashed = [], takenDown = [] } = data ?? {};
  const failed = [...(data?.failed ?? []), ...(pulling.data?.failed ?? [])];
  const branched = pulling.data?.pulled.filter(({ moved, turns }) => moved === false && turns > 0) ?? [];
  const pullButton = ({ sessionId, title }: Named): ReactNode => (
    <Button
      look="outline"
      label={`Pull ${title}`}
      disabled={isBusy}
      onClick={() => pulling.mutate([sessionId])}
    >
      Pull
    </Button>
  );

  return (
    <>
      <div className="sharing-actions">
        <p>{data && <code>{data.remote.url}</code>}</p>
        <Button look="outline" icon={RefreshCw} disabled={isBusy} onClick={() => refetch()}>
          Look again
        </Button>
        <Button
          look="primary"
          icon={CloudDownload}
          disabled={isBusy || pulled.length === 0}
          onClick={() => pulling.mutate(pulled.map(({ sessionId }) => sessionId))}
        >
          Pull all
        </Button>
      </div>
      {isBusy && <TransferProgress transfer={transfer} canStop={pulling.isPending} />}
      {codeOf(error) === "NO_REMOTE" ? (
        <Notice icon={CloudDownload}>{explain(error)}</Notice>
      ) : (
        <Failure error={error ?? pulling.error} />
      )}
      <Warnings
        warnings={[
          ...branched.map(
            ({ title }) => `“${title}” stays where you had it. The new turns are another branch.`,
          ),
          ...(pulling.data?.warnings ?? []),
          ...failed.map(({ sessionId, message }) => `${sessionId} cannot be pulled. ${message}`),
        ]}
      />
      {data && pulled.length === 0 && (
        <p role="status">
          Nothing is new there. To share a session of yours, choose “Share through git” in its menu.
        </p>
      )}
      <Group title="New on the remote">
        {pulled.map((each) => (
          <Row key={each.sessionId} {...each} facts={<News {...each} />}>
            {pullButton(each)}
          </Row>
        ))}
      </Group>
      <Group title="Shared, and here">
        {unchanged.map((each) => (
          <Here key={each.sessionId} {...each} source={source} remoteName={data?.remote.name} />
        ))}
      </Group>
      <Group title="Shared, and in your trash">
        {trashed.map((each) => (
          <Row key={each.sessionId} {...each}>
            {pullButton(each)}
          </Row>
        ))}
      </Group>
      <Group title="Taken down">
        {takenDown.map((each) => (
          <Row key={each.sessionId} {...each} facts={<span>By {each.by.name}. Your copy stays.</span>} />
        ))}
      </Group>
    </>
  );
}

type Named = { sessionId: string; title: string };

function Group({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <section>
        <h2>{title}</h2>
        <ul className="listing" aria-label={title}>
          {children}
        </ul>
      </section>
    )
  );
}

function Row({
  sessionId,
  title,
  facts,
  children,
}: Named & { facts?: ReactNode; children?: ReactNode }): ReactNode {
  const isHere = useSessionInfo(sessionId) !== undefined;
  return (
    <li>
      <div className="listing-text">
        <strong>{isHere ? <Link to={{ session: sessionId }}>{title}</Link> : title}</strong>
        <span className="facts">{facts}</span>
      </div>
      {children}
    </li>
  );
}

function News({
  status,
  turns,
  author,
  authors,
  parentSessionId,
  time,
}: PullResult["pulled"][number]): ReactNode {
  return (
    <>
      <span>By {someOf((authors.length > 0 ? authors : [author]).map(({ name }) => name))}</span>
      <span>{counted(turns, status === "new" ? "turn" : "more turn")}</span>
      {parentSessionId && <span>A fork</span>}
      <Ago time={time} />
    </>
  );
}

function Here({
  source,
  remoteName,
  author,
  ...named
}: PullResult["unchanged"][number] & { source: Source; remoteName?: string }): ReactNode {
  const { sessionId, title } = named;
  const session = useSessionInfo(sessionId);
  const unsent = useSharedPlaces(sessionId).find(({ name }) => name === remoteName)?.unsentTurns ?? 0;
  const facts = (
    <>
      <span>{author ? `By ${author.name}` : "Yours"}</span>
      {unsent > 0 && <span>{counted(unsent, "turn")} not pushed</span>}
    </>
  );
  return (
    <Row {...named} facts={facts}>
      {session && unsent > 0 && (
        <Button look="outline" label={`Push ${title}`} onClick={() => offerPush(session, source.remote)}>
          Push…
        </Button>
      )}
      {!author && (
        <Button label={`Take down ${title}`} onClick={() => offerTakeDown({ sessionId, ...source })}>
          Take down…
        </Button>
      )}
    </Row>
  );
}
