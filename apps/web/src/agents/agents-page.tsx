import "./agents.css";
import type { AgentHooks } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { Puzzle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { showResources } from "../actions/first-run.tsx";
import { askFolder } from "../actions/sessions.tsx";
import { AgentRow } from "../first-run/agent-row.tsx";
import { FoundAgents } from "../first-run/found-agents.tsx";
import { ProviderList } from "../first-run/provider-list.tsx";
import { PageHeader } from "../pages/page-header.tsx";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { Ago } from "../ui/time.tsx";
import { attempt } from "../ui/toasts.tsx";
import { changeHooks, hooksQuery } from "./hooks.ts";

/** The user is likely to be in a terminal beside this page, trying the hooks out. */
const LOOK_AGAIN_MS = 3000;

export default function AgentsPage(): ReactNode {
  const chooseProject = async (): Promise<void> => {
    const cwd = await askFolder({ title: "Show what pi loads in a folder" });
    if (cwd !== undefined) showResources(cwd);
  };
  return (
    <>
      <PageHeader title="Agents" />
      <div className="page agents">
        <div className="page-intro">
          <h2>Agents and models</h2>
          <p>Any of these can run a turn. pi's keys and sign-ins stay in pi's own folder.</p>
        </div>
        <FoundAgents />
        <ProviderList />
        <Button look="outline" icon={Puzzle} onClick={chooseProject}>
          pi's skills and extensions…
        </Button>
        <div className="page-intro">
          <h2>Checkpoints in their own terminals</h2>
          <p>
            Hooks save your project before and after each turn, so that you can restore, blame and fork it
            with its files. Your other settings are kept, and the model sees nothing.
          </p>
        </div>
        <Hooks />
      </div>
    </>
  );
}

function Hooks(): ReactNode {
  const { data, error } = useQuery({ ...hooksQuery, refetchInterval: LOOK_AGAIN_MS });
  if (!data) return error ? <Failure error={error} /> : <Loading>Looking for agents…</Loading>;
  return (
    <>
      <ul className="listing set-up-list" aria-label="Agents">
        {data.agents.map((hooks) => (
          <HooksRow key={hooks.agent} hooks={hooks} />
        ))}
      </ul>
      <p className="set-up-aside">
        {data.following
          ? "Sessions of Claude Code and Codex appear here as they grow, with no import step."
          : "Installing hooks for Claude Code or Codex also makes their sessions appear here, with no import step."}{" "}
        Restart an agent that is running, so that it reads its hooks.
      </p>
    </>
  );
}

function HooksRow({ hooks }: { hooks: AgentHooks }): ReactNode {
  const { agent, name, installed, state, summary, path, advice, lastFired, troubles } = hooks;
  const [isChanging, setChanging] = useState(false);
  const button = (action: "install" | "remove", words: string): ReactNode => {
    const change = async (): Promise<void> => {
      setChanging(true);
      await attempt(() => changeHooks(action, agent));
      setChanging(false);
    };
    return (
      <Button look="outline" label={`${words} the hooks of ${name}`} disabled={isChanging} onClick={change}>
        {words}
      </Button>
    );
  };
  const actions = (
    <>
      {state === "broken" && installed && button("install", "Mend")}
      {installed ? button("remove", "Remove") : button("install", "Install")}
    </>
  );
  return (
    <AgentRow name={name} tone={advice ? "warning" : installed ? "good" : "neutral"} actions={actions}>
      <span className="facts">
        <span>{summary}</span>
        {installed && lastFired !== undefined && (
          <span>
            last ran <Ago time={lastFired} />
          </span>
        )}
      </span>
      {installed && <code>{path}</code>}
      {advice && <p>{advice}</p>}
      {troubles.map(({ time, message }) => (
        <p key={message}>
          Trouble <Ago time={time} />: {message}
        </p>
      ))}
    </AgentRow>
  );
}
