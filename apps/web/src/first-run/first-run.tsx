import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { startSession } from "../actions/sessions.tsx";
import { useOwnCommand } from "../data/own-command.ts";
import { Button } from "../ui/button.tsx";
import { ToCopy } from "../ui/to-copy.tsx";
import { attempt } from "../ui/toasts.tsx";
import { FoundAgents } from "./found-agents.tsx";

/** The home page while there is no session. `children` are offers, each of which may be nothing. */
export default function FirstRun({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="page first-run">
      <div className="page-intro">
        <h2>No sessions yet</h2>
        <p>One agent is enough to start. Sessions that you have with pi appear here by themselves.</p>
      </div>
      <FoundAgents />
      {children}
      <Button look="primary" icon={Plus} onClick={() => attempt(startSession)}>
        Start a session
      </Button>
      <p className="set-up-aside">
        To look around first, on a made-up project and with no key, run the demo:
      </p>
      <ToCopy text={`${useOwnCommand()} demo`} label="Copy the command" />
    </div>
  );
}
