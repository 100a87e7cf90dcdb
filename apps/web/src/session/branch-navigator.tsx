import type { BranchSummary } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { GitBranch, GitFork } from "lucide-react";
import { type ReactNode, useState } from "react";
import { switchTo } from "../actions/branches.ts";
import { endOf, fork, useIsForking } from "../actions/forks.ts";
import { agentTitle, isWorthNaming, useAgents } from "../data/agents.ts";
import { explain, reader } from "../data/api.ts";
import { activityOf, useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { usePopupTrigger } from "../ui/popup-trigger.ts";
import { Loading } from "../ui/states.tsx";
import { Ago } from "../ui/time.tsx";
import { attempt } from "../ui/toasts.tsx";
import { useKit } from "../ui/use-kit.ts";
import { counted } from "../ui/words.ts";

const SHOWN_AT_ONCE = 50;

/** The branches of this session. Looking at one moves nothing. */
export function BranchNavigator(): ReactNode {
  const { branchCount } = useTranscript();
  const { isOpen, button, triggerProps, close } = usePopupTrigger("dialog");
  const Popover = useKit({ eager: isOpen })?.Popover;
  const name = counted(branchCount, "branch", "branches");
  if (branchCount === 0) return null;
  return (
    <>
      <Button icon={GitBranch} label={name} {...triggerProps}>
        <span className="narrow-only">{branchCount}</span>
        <span className="wide-only">{name}</span>
      </Button>
      {isOpen && Popover && (
        <Popover.Root open onOpenChange={close}>
          <Popover.Portal>
            <Popover.Positioner
              anchor={button}
              className="floating"
              align="end"
              sideOffset={6}
              collisionPadding={8}
            >
              <Popover.Popup className="popup branches" finalFocus={button}>
                <Popover.Title>Branches of this session</Popover.Title>
                <Popover.Description>
                  {branchCount > 1
                    ? "Looking changes nothing. The agent moves when you switch, or send."
                    : "“Edit from here” and “Try again” start another, and keep this one."}
                </Popover.Description>
                <BranchList />
              </Popover.Popup>
            </Popover.Positioner>
          </Popover.Portal>
        </Popover.Root>
      )}
    </>
  );
}

function BranchList(): ReactNode {
  const { id } = useTranscript().info;
  const [limit, setLimit] = useState(SHOWN_AT_ONCE);
  const { data, error } = useQuery({
    queryKey: ["session", id, "branches"],
    queryFn: reader(id).branches,
    gcTime: 0,
  });
  const agents = useAgents();
  if (!data) return error ? <p role="alert">{explain(error)}</p> : <Loading>Finding the branches…</Loading>;
  const namesAgents = isWorthNaming(
    agents,
    data.branches.map(({ driver }) => driver),
  );
  return (
    <>
      <ul>
        {data.branches.slice(0, limit).map((branch) => (
          <Branch
            key={branch.id}
            {...branch}
            agent={namesAgents ? agentTitle(agents, branch.driver) : undefined}
          />
        ))}
      </ul>
      {data.branches.length > limit && (
        <Button className="fold" onClick={() => setLimit(limit + SHOWN_AT_ONCE)}>
          Show older branches
        </Button>
      )}
    </>
  );
}

function Branch({
  id,
  leafId,
  asked,
  turn,
  lastAsked,
  reply,
  turns,
  time,
  hasCursor,
  wentBack,
  agent,
}: BranchSummary & { agent: string | undefined }): ReactNode {
  const transcript = useTranscript();
  const { info } = transcript;
  const isForking = useIsForking(`branch ${id}`);
  return (
    <li className="branch">
      <Link to={{ session: info.id, branch: id }} aria-current={id === transcript.branch}>
        <strong>{wentBack ? `Gone back to turn ${turns}` : asked || "(no prompt)"}</strong>
        {wentBack && <span>Your next prompt starts a branch here.</span>}
        {!wentBack && lastAsked !== undefined && <span>then: {lastAsked}</span>}
        {reply?.text && <span className="branch-reply">{reply.text}</span>}
      </Link>
      <div className="branch-foot">
        <span className="facts">
          <span>{turn < turns ? `Turns ${turn}–${turns}` : `Turn ${turn}`}</span>
          {agent && <span>{agent}</span>}
          {reply?.model && <span>{reply.model}</span>}
          <Ago time={time} />
        </span>
        {hasCursor && !info.static && <span className="badge">The agent is here</span>}
        {!hasCursor && !info.static && (
          <Button
            look="outline"
            disabled={activityOf(transcript) !== "idle"}
            onClick={() => attempt(() => switchTo(info.id, leafId))}
          >
            Switch
          </Button>
        )}
        <Button
          look="outline"
          icon={GitFork}
          busy={isForking}
          onClick={() => fork(transcript, endOf({ leafId }), `branch ${id}`)}
        >
          Make a fork
        </Button>
      </div>
    </li>
  );
}
