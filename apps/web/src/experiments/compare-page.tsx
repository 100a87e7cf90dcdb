import type { AgentInfo, BranchName, ComparedSide, Comparison, TurnSummary } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { ArrowLeftRight, CameraOff, GitMerge, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { offerMerge } from "../actions/experiments.tsx";
import { Folded } from "../code/code.tsx";
import { Markdown } from "../code/markdown.tsx";
import { Refusals } from "../conversation/refusals.tsx";
import { agentTitle, agentTitles, isWorthNaming, useAgents } from "../data/agents.ts";
import { useSessionInfo } from "../data/queries.ts";
import { FileChanges } from "../files/file-changes.tsx";
import { PageHeader } from "../pages/page-header.tsx";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Link } from "../ui/link.tsx";
import { CannotShow, Warnings } from "../ui/problems.tsx";
import { Loading, Notice } from "../ui/states.tsx";
import { counted, duration, spent, tokens } from "../ui/words.ts";
import { experiments } from "./data.ts";

const TURNS_SHOWN = 20;
const WORDS = { added: "only in B", modified: "differs", deleted: "only in A" };

export function ComparePage({ first, second }: { first: BranchName; second: BranchName }): ReactNode {
  const sizes = [useSessionInfo(first.sessionId)?.size, useSessionInfo(second.sessionId)?.size];
  const { data, error } = useQuery({
    queryKey: ["compare", first, second, sizes],
    queryFn: () => experiments.compare(first, second),
    placeholderData: (last) =>
      last?.sides[0].sessionId === first.sessionId && last.sides[1].sessionId === second.sessionId
        ? last
        : undefined,
    gcTime: 0,
  });
  const facts = data && (
    <span>
      {data.base
        ? `They share history up to turn ${data.base.turn}. Only what each added since is counted.`
        : "They have no history in common."}
    </span>
  );
  return (
    <>
      <PageHeader title="Compare" facts={facts}>
        <Link
          className="button button-quiet"
          to={{
            view: "compare",
            session: second.sessionId,
            branch: second.leafId,
            other: first.sessionId,
            otherBranch: first.leafId,
          }}
        >
          <ArrowLeftRight /> Swap
        </Link>
      </PageHeader>
      {error ? (
        <CannotShow title="These could not be compared" error={error} />
      ) : data ? (
        <Compared {...data} isWhole={[!first.leafId, !second.leafId]} />
      ) : (
        <Loading>Comparing…</Loading>
      )}
    </>
  );
}

function Compared({
  sides,
  files,
  noDiff,
  warnings,
  isWhole,
}: Comparison & { isWhole: boolean[] }): ReactNode {
  const [a, b] = sides;
  const known = useAgents();
  const agents = isWorthNaming(known, sides.flatMap(driversOf)) ? known : undefined;
  const rows = Array.from({ length: Math.max(a.turns.length, b.turns.length) }, (_, row) => row);
  return (
    <div className="page experiment">
      <div className="sides">
        <Side letter="A" side={a} agents={agents} canMerge={isWhole[0]} />
        <Side letter="B" side={b} agents={agents} canMerge={isWhole[1]} />
      </div>
      <Warnings warnings={warnings} />
      <h2>Conversations</h2>
      {rows.length === 0 && <p>Neither has gone on since.</p>}
      <Folded lines={rows} limit={TURNS_SHOWN} noun="turn">
        {(shown) =>
          shown.map((row) => (
            <div key={row} className="sides">
              <Turn letter="A" side={a} agents={agents} turn={a.turns[row]} />
              <Turn letter="B" side={b} agents={agents} turn={b.turns[row]} />
            </div>
          ))
        }
      </Folded>
      {Math.max(a.turnCount, b.turnCount) > rows.length && (
        <p>Only the first {rows.length} turns of each are shown.</p>
      )}
      <h2>Files, from A to B</h2>
      {noDiff ? (
        <Notice icon={CameraOff} tone="warning">
          The files cannot be compared. {noDiff}
        </Notice>
      ) : files.length === 0 ? (
        <p>They are the same.</p>
      ) : (
        <FileChanges id={`${a.leafId} ${b.leafId}`} files={files} words={WORDS} />
      )}
    </div>
  );
}

const driversOf = ({ turns }: ComparedSide): (string | undefined)[] => turns.map(({ driver }) => driver);

interface SideProps {
  letter: string;
  side: ComparedSide;
  /** Undefined if both sides are all pi's, and so name no agent. */
  agents: AgentInfo[] | undefined;
}

function Side({ letter, side, agents, canMerge }: SideProps & { canMerge?: boolean }): ReactNode {
  const { sessionId, leafId, title, models, turnCount, usage, ms } = side;
  const isFork = Boolean(useSessionInfo(sessionId)?.parentPath);
  const figures = {
    ...(agents && { Agent: agentTitles(agents, driversOf(side)) || "None" }),
    Model: models.join(", ") || "None",
    Turns: turnCount,
    Tokens: tokens(usage.tokens).replace(" tokens", ""),
    Cost: spent(usage),
    Time: duration(ms),
  };
  return (
    <section className="panel" aria-label={`Side ${letter}`}>
      <div className="panel-head">
        <span className="badge">{letter}</span>
        <h2>
          <Link to={{ session: sessionId, branch: leafId ?? undefined }}>{title || "New session"}</Link>
        </h2>
        {isFork && canMerge && (
          <Button look="outline" icon={GitMerge} onClick={() => offerMerge(sessionId)}>
            Merge…
          </Button>
        )}
      </div>
      <dl className="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Turn({ letter, side, agents, turn }: SideProps & { turn: TurnSummary | undefined }): ReactNode {
  if (!turn) return <div className="wide-only" />;
  const { number, promptId, lastId, prompt, sharesPrompt, actions, actionCount, reply, usage, ms } = turn;
  return (
    <div className="panel compared-turn">
      <p className="facts">
        <Link to={{ session: side.sessionId, branch: side.leafId ?? undefined, entry: promptId ?? lastId }}>
          {letter}, turn {number}
        </Link>
        {agents && <span>{agentTitle(agents, turn.driver)}</span>}
        {sharesPrompt && <span>the same prompt</span>}
        <span>{usage.cost > 0 || usage.costUnknown ? spent(usage) : tokens(usage.tokens)}</span>
        <span>{duration(ms)}</span>
      </p>
      {prompt && <p className="plain compared-prompt">{prompt}</p>}
      {actionCount > 0 && (
        <Card
          id={`compared ${letter} ${lastId}`}
          icon={Wrench}
          name={counted(actionCount, "action")}
          detail={actions[0]}
        >
          <p className="code">{[...actions, ...(actionCount > actions.length ? ["…"] : [])].join("\n")}</p>
        </Card>
      )}
      <Refusals refused={turn.refused} />
      <Markdown text={reply} />
    </div>
  );
}
